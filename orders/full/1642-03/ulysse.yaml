character: Ulysse Brochard
join club: Frog & Peach
week 1: Guest of Gaston de Montbrun and carouse otherwise practice
week 2: visit my wife
week 3: practice
week 4: Toady Isaure, carouse otherwise carouse
