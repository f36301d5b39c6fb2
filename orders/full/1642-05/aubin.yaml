character: Rocheval
week 1: duty
week 2: See Sidonie
week 3: Toady Henri de Chavagne, carouse otherwise carouse
week 4: club, carouse
