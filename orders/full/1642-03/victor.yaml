character: Victor Lasalle
week 1: Toady Henri and carouse otherwise carouse
week 2: See Manon
week 3: Guest of Gaston and carouse, else bawdyhouse
week 4: Toady Isaure, carouse otherwise practice
challenge: Bellerive
weapons: pistols
terms: blood
