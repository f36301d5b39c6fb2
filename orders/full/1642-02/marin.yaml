character: Marin Daguerre
week 1: duty
week 2: toady to Isaure de Kerdrel, carouse otherwise carouse
week 3: visit mistress
week 4: Guest of Isaure de Kerdrel and carouse, else bawdyhouse
standing weeks: bawdyhouse, practice, rest, rest
