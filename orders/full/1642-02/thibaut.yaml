character: Thibaut Malherbe
week 1: Go to my club and carouse, gamble 3 x 20 cut 5
week 2: My club and carouse, gamble 3 x 20 cut 5
week 3: Go to my club and carouse; gamble 4 bets of 20, cutting on 5+
week 4: If I have no company, bawdyhouse, else carouse
