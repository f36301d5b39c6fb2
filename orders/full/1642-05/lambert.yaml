character: Fauchery
week 1: See Léonie
week 2: Toady Isaure and carouse otherwise carouse
week 3: practice
week 4: Guest of Isaure de Kerdrel and carouse
