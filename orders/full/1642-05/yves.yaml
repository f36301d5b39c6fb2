character: Cornillon
week 1: Regimental duties
week 2: pay court to Rosalie, gifts 1
week 3: Toady Gaston de Montbrun, carouse otherwise carouse
week 4: if no company then bawdyhouse otherwise practice
challenge: Goulard
weapons: pistols
terms: blood
