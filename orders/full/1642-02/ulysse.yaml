character: Ulysse Brochard
week 1: Guest of Henri and carouse otherwise carouse
week 2: Toady Isaure de Kerdrel and carouse
week 3: Go to my club and carouse
week 4: Propose to Fanchon
