character: Perrine Castel
join club: Red Phillips
week 1: join Picardy Musketeers as captain
week 2: Court Pauline Jourdan
week 3: Guest of Henri de Chavagne, carouse otherwise practice
week 4: if no company then bawdyhouse otherwise practice
