character: Yves Cornillon
week 1: Regimental duties
week 2: court Rosalie Quentin, gifts 2
week 3: toady to Chavagne and carouse, else bawdyhouse
week 4: If I have no company, bawdyhouse, else carouse
