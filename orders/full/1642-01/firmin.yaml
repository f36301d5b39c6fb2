character: Firmin Trousseau
week 1: club, carouse; gamble 4 bets of 150, cutting on 5+
week 2: My club, carouse; gamble 4 bets of 150, cutting on 5+
week 3: Blue Gables and carouse; gamble 4 bets of 150, cutting on 5+
week 4: if no company then bawdyhouse otherwise practice
