character: Aubin Rocheval
week 1: duty
week 2: Toady Isaure de Kerdrel and carouse, else bawdyhouse
week 3: Guest of Gaston de Montbrun, carouse otherwise practice
week 4: visit mistress
