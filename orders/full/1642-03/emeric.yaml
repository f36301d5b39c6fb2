character: Émeric Jouvenel
week 1: Court Léonie Prévost with a gift
week 2: toady to Isaure de Kerdrel and carouse, else bawdyhouse
week 3: Toady Gaston and carouse otherwise practice
week 4: If I have no company, bawdyhouse, else carouse
