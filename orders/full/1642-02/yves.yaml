character: Yves Cornillon
buy: pistols
week 1: Court Pauline Jourdan
week 2: Toady Kerdrel, carouse, else bawdyhouse
week 3: Go to my club and carouse
week 4: Regimental duties
challenge: Bastien
weapons: pistols
terms: blood
