character: Pons
week 1: Court Clarisse Daumier
week 2: toady to Kerdrel, carouse
week 3: toady to Chavagne, carouse otherwise practice
week 4: if no company then bawdyhouse otherwise practice
