character: Thibaut Malherbe
join club: Red Phillips
week 1: practice
week 2: Red Phillips and carouse
week 3: Red Phillips, carouse
week 4: if no company then bawdyhouse otherwise practice
