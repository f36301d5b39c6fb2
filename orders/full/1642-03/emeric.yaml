character: Émeric Jouvenel
week 1: toady to Henri and carouse
week 2: visit my wife
week 3: Guest of Gaston de Montbrun, carouse, else bawdyhouse
week 4: Frog & Peach with mistress, carouse
