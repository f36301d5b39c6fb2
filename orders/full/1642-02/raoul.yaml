character: Raoul Destouches
week 1: court Hortense, gifts 1
week 2: Guest of Isaure de Kerdrel, carouse, else bawdyhouse
week 3: Toady Gaston de Montbrun and carouse otherwise carouse
week 4: if no company then bawdyhouse otherwise practice
challenge: Rocheval
weapons: pistols
terms: blood
challenge: Octave Bellerive
weapons: pistols
terms: blood
