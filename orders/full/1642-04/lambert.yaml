character: Lambert Fauchery
week 1: Woo Léonie Prévost, gifts 1
week 2: Guest of Kerdrel, carouse
week 3: Toady Chavagne and carouse otherwise practice
week 4: If I have no company, bawdyhouse, else carouse
challenge: Octave Bellerive
weapons: pistols
terms: blood
challenge: Victor Lasalle
weapons: pistols
terms: blood
