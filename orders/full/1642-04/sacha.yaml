character: Sacha Verlaine
buy: pistols
week 1: Regimental duties
week 2: Toady Isaure, carouse
week 3: See Clarisse
week 4: Toady Isaure and carouse otherwise carouse
challenge: Célestin
weapons: pistols
terms: blood
