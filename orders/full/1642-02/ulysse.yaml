character: Ulysse Brochard
week 1: visit my wife
week 2: Toady Kerdrel, carouse otherwise practice
week 3: Guest of Montbrun and carouse otherwise practice
week 4: Toady Isaure de Kerdrel and carouse, else bawdyhouse
