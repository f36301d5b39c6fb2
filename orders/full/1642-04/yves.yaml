character: Yves
week 1: duty
week 2: See Ninon
week 3: Guest of Henri and carouse otherwise practice
week 4: Guest of Isaure, carouse otherwise practice
challenge: Bastien
weapons: swords
routines: block, slash, kick, lunge
terms: surrender
