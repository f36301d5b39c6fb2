character: Zacharie Pons
week 1: court Clarisse Daumier, gifts 1
week 2: Go to my club and carouse
week 3: Guest of Chavagne and carouse, else bawdyhouse
week 4: if no company then bawdyhouse otherwise practice
