character: Victor Lasalle
buy rank: captain
week 1: Toady Gaston de Montbrun, carouse otherwise practice
week 2: Guest of Isaure and carouse otherwise practice
week 3: See Manon
week 4: Toady Isaure de Kerdrel and carouse otherwise practice
