character: Armand
week 3: club and carouse
challenge: Pierrot
  weapons: duelling pistols
  paces: 20
  terms: first shot
  shots: fire 10
