character: Goulard
week 1: pay court to Colette with two gifts
week 2: toady to Isaure de Kerdrel, carouse
week 3: Guest of Montbrun, carouse
week 4: If I have no company, bawdyhouse, else carouse
challenge: Bellerive
weapons: pistols
terms: blood
