character: Bastien
week 2: toady Honorine with mistress and carouse
accept: Armand
  terms: blood
  shots: fire 15
