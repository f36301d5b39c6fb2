character: Sacha Verlaine
join club: Frog & Peach
week 1: Apply to the Crown Prince Cuirassiers as a subaltern
week 2: pay court to Sidonie
week 3: Guest of Chavagne, carouse otherwise practice
week 4: if no company then bawdyhouse otherwise practice
