character: Yves Cornillon
week 1: duty
week 2: Guest of Isaure, carouse otherwise carouse
week 3: My club with Ninon, carouse
week 4: See Ninon
