character: Perrine Castel
week 1: Woo Pauline Jourdan
week 2: toady to Kerdrel, carouse
week 3: Toady Chavagne and carouse otherwise carouse
week 4: If I have no company, bawdyhouse, else carouse
