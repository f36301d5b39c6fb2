character: Firmin Trousseau
week 1: Blue Gables, carouse, gamble 3 x 150
week 2: Go to my club and carouse; gamble 4 bets of 150, cutting on 5+
week 3: club and carouse, gamble 3 x 150
week 4: if no company then bawdyhouse otherwise practice
