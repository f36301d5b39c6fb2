character: Thibaut Malherbe
join club: Red Phillips
week 1: club, carouse
week 2: practice
week 3: Red Phillips, carouse
week 4: If I have no company, bawdyhouse, else carouse
