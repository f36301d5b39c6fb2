character: Bastien
week 1: Court Mlle Orvain
week 2: Toady Isaure and carouse otherwise practice
week 3: Toady Gaston, carouse otherwise carouse
week 4: If I have no company, bawdyhouse, else carouse
