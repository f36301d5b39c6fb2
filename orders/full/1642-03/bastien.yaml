character: Bastien Goulard
week 1: court Mlle Prévost, gifts 1
week 2: Toady Isaure, carouse, else bawdyhouse
week 3: My club, carouse
week 4: if no company then bawdyhouse otherwise practice
challenge: Yves Cornillon
weapons: pistols
terms: blood
