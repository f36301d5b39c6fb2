character: Ulysse Brochard
join club: Red Phillips
week 1: Toady Gaston and carouse otherwise carouse
week 2: Go to my club with Fanchon, carouse
week 3: Guest of Henri de Chavagne, carouse
week 4: propose
