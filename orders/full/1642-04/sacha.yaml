character: Sacha
buy rank: captain
week 1: pay court to Mlle Prévost with two gifts
week 2: toady to Isaure de Kerdrel, carouse, else bawdyhouse
week 3: Toady Montbrun, carouse otherwise carouse
week 4: if no company then bawdyhouse otherwise practice
accept: Bastien
weapons: swords
routines: slash, block, lunge, jump back
terms: surrender
challenge: Octave
weapons: swords
routines: slash, block, lunge, jump back
terms: surrender
