character: Émeric Jouvenel
buy: pistols
week 1: toady to Gaston, carouse, else bawdyhouse
week 2: Go to my club with mistress, carouse
week 3: Propose to Rosalie
week 4: Guest of Kerdrel and carouse otherwise carouse
challenge: Célestin
weapons: pistols
terms: blood
