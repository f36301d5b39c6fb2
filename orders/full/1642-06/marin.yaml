character: Marin Daguerre
join club: Blue Gables
week 1: practice
week 2: visit mistress
week 3: Guest of Chavagne, carouse otherwise practice
week 4: Guest of Isaure de Kerdrel, carouse otherwise carouse
