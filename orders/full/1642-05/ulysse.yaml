character: Ulysse
week 1: visit my wife
week 2: toady to Isaure and carouse otherwise practice
week 3: My club with Fanchon, carouse
week 4: Guest of Isaure and carouse, else bawdyhouse
