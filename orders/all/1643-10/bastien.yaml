character: Bastien
week 3: rest
week 4: club and carouse
accept: Honorine
  terms: first shot
  shots: fire 10
