character: Lambert Fauchery
join club: Horse Guards
buy rank: captain
week 1: Woo Odile, gifts 1
week 2: toady to Kerdrel and carouse, else bawdyhouse
week 3: Toady Gaston de Montbrun and carouse otherwise practice
week 4: if no company then bawdyhouse otherwise practice
