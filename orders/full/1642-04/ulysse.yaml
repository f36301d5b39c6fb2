character: Ulysse Brochard
week 1: Toady Gaston de Montbrun and carouse
week 2: Toady Kerdrel, carouse otherwise carouse
week 3: visit my wife
week 4: club with mistress, carouse
