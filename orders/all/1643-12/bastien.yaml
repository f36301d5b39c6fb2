character: Bastien
week 4: club and carouse
challenge: Armand
  weapons: pistols
  paces: 10
  terms: death
  seconds: Pierrot
  shots: fire 5
press: Ten paces. I am tired of walking.
