character: Firmin Trousseau
week 1: Go to my club and carouse, gamble 3 x 150
week 2: My club and carouse, gamble 3 x 150 cut 5
week 3: Blue Gables, carouse, gamble 3 x 150 cut 5
week 4: if no company then bawdyhouse otherwise practice
