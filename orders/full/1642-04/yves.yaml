character: Yves Cornillon
week 1: court Mlle Jourdan
week 2: Red Phillips and carouse
week 3: toady to Montbrun, carouse otherwise practice
week 4: duty
accept: Goulard
weapons: pistols
terms: blood
