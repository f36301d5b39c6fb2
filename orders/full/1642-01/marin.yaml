character: Marin
join club: Frog & Peach
week 1: join Royal Marines as captain
week 2: pay court to Pauline
week 3: Toady Chavagne and carouse otherwise practice
week 4: if no company then bawdyhouse otherwise practice
