character: Raoul Destouches
week 1: court Mlle Daumier with a gift
week 2: club, carouse
week 3: Blue Gables, carouse
week 4: If I have no company, bawdyhouse, else carouse
challenge: Bellerive
weapons: swords
routines: block, slash, kick, lunge
terms: surrender
