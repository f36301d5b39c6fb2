character: Zacharie
join club: Red Phillips
week 1: join 13F as captain
week 2: Woo Clarisse Daumier
week 3: Guest of Gaston and carouse otherwise carouse
week 4: if no company then bawdyhouse otherwise practice
