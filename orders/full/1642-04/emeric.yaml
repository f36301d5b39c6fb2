character: Émeric Jouvenel
week 1: Court Mlle Prévost, gifts 2
week 2: Guest of Kerdrel, carouse, else bawdyhouse
week 3: toady to Gaston de Montbrun, carouse, else bawdyhouse
week 4: If I have no company, bawdyhouse, else carouse
challenge: Perrine
weapons: swords
routines: -X-L-X-, -P-(R)-, -X-X-S-
terms: blood
