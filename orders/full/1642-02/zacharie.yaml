character: Zacharie
week 1: Court Clarisse Daumier, gifts 2
week 2: Toady Isaure de Kerdrel and carouse otherwise practice
week 3: Guest of Gaston and carouse otherwise carouse
week 4: if no company then bawdyhouse otherwise practice
