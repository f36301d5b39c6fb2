character: Malherbe
borrow: 100
join club: Frog & Peach
week 1: My club, carouse; gamble 4 bets of 40, cutting on 5+
week 2: club, carouse; gamble 4 bets of 40, cutting on 5+
week 3: club and carouse, gamble 3 x 40
week 4: if no company then bawdyhouse otherwise practice
press: My creditors are asked to be patient. I have a system.
