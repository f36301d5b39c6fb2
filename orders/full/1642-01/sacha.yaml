character: Sacha Verlaine
join club: Frog & Peach
week 1: join RM as a subaltern
week 2: court Sidonie
week 3: practice
week 4: If I have no company, bawdyhouse, else carouse
