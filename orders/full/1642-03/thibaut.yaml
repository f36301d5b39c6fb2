character: Thibaut Malherbe
week 1: Frog & Peach, carouse; gamble 4 bets of 70, cutting on 5+
week 2: Go to my club and carouse, gamble 3 x 70 cut 5
week 3: Go to my club, carouse; gamble 4 bets of 70, cutting on 5+
week 4: If I have no company, bawdyhouse, else carouse
