character: Perrine Castel
week 1: Court Léonie Prévost
week 2: toady to Kerdrel, carouse
week 3: practice rapier
week 4: If I have no company, bawdyhouse, else carouse
challenge: Émeric
weapons: rapier
routines: slash, block, lunge, jump back
terms: blood
