character: Thibaut Malherbe
week 1: club, carouse, gamble 3 x 10
week 2: Go to my club and carouse, gamble 3 x 10
week 3: Frog & Peach and carouse, gamble 3 x 10 cut 5
week 4: If I have no company, bawdyhouse, else carouse
press: The system needs only a little more capital.
