character: Lambert Fauchery
join club: Horse Guards
buy rank: captain
week 1: court Mlle Bellac
week 2: Toady Kerdrel, carouse otherwise carouse
week 3: toady to Henri and carouse otherwise carouse
week 4: If I have no company, bawdyhouse, else carouse
