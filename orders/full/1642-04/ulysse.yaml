character: Brochard
week 1: Toady Henri and carouse, else bawdyhouse
week 2: club and carouse
week 3: visit my wife
week 4: Toady Kerdrel, carouse otherwise practice
