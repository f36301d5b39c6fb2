character: Sacha
join club: Blue Gables
week 1: pay court to Mlle Jourdan
week 2: Toady Isaure, carouse otherwise practice
week 3: Guest of Henri de Chavagne, carouse otherwise practice
week 4: If I have no company, bawdyhouse, else carouse
