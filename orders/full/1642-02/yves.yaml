character: Yves
week 1: duty
week 2: Court Ninon Sabatier
week 3: toady to Henri de Chavagne, carouse otherwise practice
week 4: If I have no company, bawdyhouse, else carouse
challenge: Goulard
weapons: swords
routines: slash, block, lunge, jump back
terms: surrender
