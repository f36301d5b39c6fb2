character: Émeric
week 1: toady to Henri and carouse, else bawdyhouse
week 2: toady to Isaure de Kerdrel, carouse
week 3: toady to Chavagne and carouse, else bawdyhouse
week 4: visit my wife
