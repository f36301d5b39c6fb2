character: Émeric Jouvenel
week 1: pay court to Mlle Prévost, gifts 2
week 2: practice rapier
week 3: practice rapier
week 4: If I have no company, bawdyhouse, else carouse
