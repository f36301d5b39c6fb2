character: Firmin Trousseau
week 1: Go to my club, carouse, gamble 3 x 150 cut 5
week 2: club and carouse, gamble 3 x 150
week 3: Go to my club, carouse, gamble 3 x 150
week 4: if no company then bawdyhouse otherwise practice
