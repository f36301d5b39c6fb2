character: Raoul Destouches
buy rank: lt-colonel
week 1: toady to Gaston, carouse otherwise practice
week 2: club with Hortense and carouse
week 3: toady to Montbrun and carouse otherwise carouse
week 4: visit mistress
challenge: Henri de Chavagne
weapons: pistols
terms: blood
