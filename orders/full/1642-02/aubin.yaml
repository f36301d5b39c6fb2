character: Rocheval
week 1: Court Mlle Vidal, gifts 1
week 2: duty
week 3: practice rapier
week 4: If I have no company, bawdyhouse, else carouse
challenge: Raoul
weapons: rapier
routines: lunge, parry, slash, block
terms: surrender
