character: Zacharie Pons
join club: Red Phillips
week 1: join 13th Fusiliers as captain
week 2: Court Ninon
week 3: My club, carouse
week 4: if no company then bawdyhouse otherwise practice
