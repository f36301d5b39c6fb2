character: Armand
week 3: club and carouse
accept: Bastien
  terms: death
  seconds: Honorine
  shots: aim 5 6, fire 5
