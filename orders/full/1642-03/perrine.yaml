character: Perrine Castel
week 1: pay court to Colette Ferrand
week 2: toady to Isaure, carouse otherwise practice
week 3: Guest of Chavagne, carouse
week 4: If I have no company, bawdyhouse, else carouse
