character: Sacha Verlaine
week 1: Apply to the RM as a subaltern
week 2: pay court to Clarisse Daumier, gifts 1
week 3: club, carouse
week 4: if no company then bawdyhouse otherwise practice
