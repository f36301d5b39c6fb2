character: Bastien Goulard
buy: pistols
buy rank: captain
week 1: Woo Sidonie Bellac
week 2: toady to Isaure, carouse, else bawdyhouse
week 3: practice
week 4: If I have no company, bawdyhouse, else carouse
challenge: Cornillon
weapons: pistols
terms: blood
