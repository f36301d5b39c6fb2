character: Zacharie Pons
join club: Frog & Peach
buy rank: lt-colonel
week 1: pay court to Mathilde Orvain, gifts 2
week 2: Toady Isaure de Kerdrel and carouse, else bawdyhouse
week 3: Guest of Henri, carouse
week 4: If I have no company, bawdyhouse, else carouse
