character: Perrine
buy: pistols
join club: Frog & Peach
week 1: court Pauline
week 2: My club and carouse
week 3: Go to my club, carouse
week 4: If I have no company, bawdyhouse, else carouse
challenge: Célestin
weapons: pistols
terms: blood
