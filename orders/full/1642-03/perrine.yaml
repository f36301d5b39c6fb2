character: Perrine Castel
join club: Frog & Peach
week 1: Court Léonie, gifts 1
week 2: practice rapier
week 3: Guest of Chavagne, carouse otherwise carouse
week 4: If I have no company, bawdyhouse, else carouse
