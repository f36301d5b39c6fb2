character: Lambert
buy: pistols
week 1: Court Odile
week 2: Guest of Isaure de Kerdrel and carouse otherwise practice
week 3: Guest of Gaston de Montbrun and carouse otherwise carouse
week 4: If I have no company, bawdyhouse, else carouse
challenge: Victor Lasalle
weapons: pistols
terms: blood
