character: Raoul Destouches
week 1: Toady Henri de Chavagne and carouse otherwise carouse
week 2: club with Mathilde, carouse
week 3: toady to Gaston de Montbrun, carouse
week 4: visit mistress
challenge: Pardaillan
weapons: sabre
routines: block, slash, kick, lunge
terms: blood
