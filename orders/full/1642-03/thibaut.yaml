character: Thibaut Malherbe
week 1: Go to my club, carouse, gamble 3 x 20 cut 5
week 2: club and carouse, gamble 3 x 20
week 3: My club, carouse, gamble 3 x 20 cut 5
week 4: if no company then bawdyhouse otherwise practice
