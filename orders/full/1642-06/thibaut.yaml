character: Malherbe
week 1: Bawdy house, company, carouse
week 2: bawdyhouse and carouse
week 3: bawdyhouse and carouse
week 4: if no company then bawdyhouse otherwise practice
