character: Thibaut Malherbe
week 1: club and carouse, gamble 3 x 90
week 2: Go to my club and carouse, gamble 3 x 90
week 3: Frog & Peach, carouse, gamble 3 x 90
week 4: if no company then bawdyhouse otherwise practice
