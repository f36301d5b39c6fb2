character: Fauchery
week 1: club, carouse
week 2: Toady Isaure de Kerdrel and carouse otherwise practice
week 3: visit mistress
week 4: My club, carouse
