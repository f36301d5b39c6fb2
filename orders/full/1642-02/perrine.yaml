character: Perrine Castel
week 1: pay court to Clarisse Daumier with a gift
week 2: Red Phillips, carouse
week 3: practice
week 4: Petition the Minister of War for a place on his staff
