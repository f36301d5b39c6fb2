character: Malherbe
week 1: Frog & Peach, carouse, gamble 3 x 60 cut 5
week 2: Go to my club, carouse, gamble 3 x 60
week 3: club, carouse, gamble 3 x 60 cut 5
week 4: If I have no company, bawdyhouse, else carouse
press: The system needs only a little more capital.
