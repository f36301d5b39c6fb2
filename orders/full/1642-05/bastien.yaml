character: Bastien Goulard
join club: Frog & Peach
week 1: Court Mlle Jourdan
week 2: toady to Kerdrel and carouse, else bawdyhouse
week 3: Guest of Montbrun, carouse otherwise carouse
week 4: If I have no company, bawdyhouse, else carouse
challenge: Pardaillan
weapons: pistols
terms: blood
challenge: Yves Cornillon
weapons: pistols
terms: blood
