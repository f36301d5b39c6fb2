character: Fauchery
week 1: Guest of Henri de Chavagne and carouse otherwise carouse
week 2: toady to Isaure de Kerdrel and carouse
week 3: toady to Montbrun, carouse otherwise carouse
week 4: See Odile
