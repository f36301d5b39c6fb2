character: Firmin
week 1: club, carouse, gamble 3 x 150
week 2: Go to my club, carouse, gamble 3 x 150
week 3: Blue Gables and carouse, gamble 3 x 150
week 4: If I have no company, bawdyhouse, else carouse
