character: Destouches
week 1: Court Mathilde Orvain with two gifts
week 2: Toady Isaure de Kerdrel and carouse, else bawdyhouse
week 3: Go to my club, carouse
week 4: if no company then bawdyhouse otherwise practice
challenge: Rocheval
weapons: swords
routines: lunge, parry, slash, block
terms: blood
challenge: Pardaillan
weapons: rapier
routines: block, slash, kick, lunge
terms: blood
