character: Thibaut Malherbe
borrow: 200
join club: Frog & Peach
week 1: club, carouse; gamble 4 bets of 60, cutting on 5+
week 2: club, carouse; gamble 4 bets of 60, cutting on 5+
week 3: Go to my club, carouse, gamble 3 x 60
week 4: If I have no company, bawdyhouse, else carouse
press: My creditors are asked to be patient. I have a system.
