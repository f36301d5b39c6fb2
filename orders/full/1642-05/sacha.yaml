character: Sacha Verlaine
week 1: visit mistress
week 2: toady to Isaure de Kerdrel, carouse otherwise carouse
week 3: duty
week 4: Toady Kerdrel and carouse, else bawdyhouse
