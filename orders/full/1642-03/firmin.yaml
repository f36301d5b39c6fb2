character: Firmin Trousseau
week 1: My club, carouse, gamble 3 x 150 cut 5
week 2: My club and carouse; gamble 4 bets of 150, cutting on 5+
week 3: club, carouse; gamble 4 bets of 150, cutting on 5+
week 4: If I have no company, bawdyhouse, else carouse
