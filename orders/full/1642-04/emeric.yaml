character: Émeric Jouvenel
join club: Blue Gables
week 1: visit my wife
week 2: Toady Isaure de Kerdrel, carouse
week 3: My club with mistress, carouse
week 4: Toady Isaure, carouse
