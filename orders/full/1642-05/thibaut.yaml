character: Thibaut Malherbe
week 1: Bawdy house, company, carouse
week 2: practice rapier
week 3: Bawdy house, company, carouse
week 4: if no company then bawdyhouse otherwise practice
