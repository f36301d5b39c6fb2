character: Ulysse Brochard
join club: Red Phillips
week 1: propose
week 2: Guest of Isaure and carouse
week 3: Guest of Gaston de Montbrun and carouse otherwise practice
week 4: practice
