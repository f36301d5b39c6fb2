character: Ulysse Brochard
join club: Blue Gables
week 1: visit my wife
week 2: toady to Isaure de Kerdrel and carouse otherwise practice
week 3: toady to Henri, carouse otherwise carouse
week 4: My club with Fanchon and carouse
