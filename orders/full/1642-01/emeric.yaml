character: Émeric Jouvenel
week 1: Guest of Montbrun, carouse otherwise carouse
week 2: toady to Isaure de Kerdrel and carouse
week 3: Guest of Chavagne, carouse, else bawdyhouse
week 4: Propose to Rosalie
