character: Quillet
week 1: court Mlle Ferrand
week 2: Regimental duties
week 3: Regimental duties
week 4: If I have no company, bawdyhouse, else carouse
