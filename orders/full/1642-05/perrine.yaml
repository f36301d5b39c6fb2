character: Perrine Castel
week 1: Woo Mlle Bellac
week 2: Toady Isaure de Kerdrel and carouse
week 3: club, carouse
week 4: If I have no company, bawdyhouse, else carouse
