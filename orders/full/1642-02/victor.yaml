character: Victor Lasalle
buy: pistols
week 1: Horse Guards and carouse
week 2: practice
week 3: toady to Henri de Chavagne, carouse otherwise carouse
week 4: visit mistress
challenge: Lambert
weapons: pistols
terms: blood
