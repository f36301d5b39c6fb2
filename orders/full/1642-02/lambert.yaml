character: Lambert Fauchery
week 1: Guest of Chavagne and carouse, else bawdyhouse
week 2: toady to Isaure de Kerdrel and carouse otherwise carouse
week 3: See Odile
week 4: Toady Isaure and carouse otherwise practice
challenge: Victor
weapons: rapier
routines: slash, block, lunge, jump back
terms: surrender
