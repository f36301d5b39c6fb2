character: Armand
week 2: toady Honorine with mistress and carouse
week 3: rest
challenge: Bastien
  weapons: duelling pistols
  paces: 30
  terms: blood
  shots: aim 15 16
