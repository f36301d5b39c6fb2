character: Lambert Fauchery
week 1: Go to my club with Odile, carouse
week 2: Toady Isaure de Kerdrel, carouse, else bawdyhouse
week 3: visit mistress
week 4: Guest of Isaure de Kerdrel and carouse, else bawdyhouse
