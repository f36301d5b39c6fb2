character: Bastien
buy rank: captain
week 1: pay court to Sidonie Bellac
week 2: Toady Isaure and carouse
week 3: Go to my club, carouse
week 4: if no company then bawdyhouse otherwise practice
challenge: Yves Cornillon
weapons: sabre
routines: block, slash, kick, lunge
terms: blood
