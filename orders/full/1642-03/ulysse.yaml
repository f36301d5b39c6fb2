character: Ulysse Brochard
join club: Frog & Peach
week 1: toady to Montbrun, carouse, else bawdyhouse
week 2: Toady Isaure, carouse, else bawdyhouse
week 3: propose
week 4: Frog & Peach with mistress and carouse
