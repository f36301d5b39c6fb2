character: Victor Lasalle
week 1: pay court to Mlle Vidal
week 2: Horse Guards and carouse
week 3: practice rapier
week 4: If I have no company, bawdyhouse, else carouse
challenge: Lambert
weapons: sabre
routines: lunge, parry, slash, block
terms: surrender
challenge: Octave Bellerive
weapons: rapier
routines: block, slash, kick, lunge
terms: blood
