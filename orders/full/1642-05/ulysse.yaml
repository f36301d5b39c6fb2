character: Ulysse Brochard
week 1: Guest of Gaston de Montbrun, carouse otherwise carouse
week 2: visit my wife
week 3: Toady Henri de Chavagne, carouse otherwise carouse
week 4: toady to Kerdrel and carouse, else bawdyhouse
