character: Destouches
week 1: See Hortense
week 2: club with Hortense and carouse
week 3: Guest of Gaston de Montbrun, carouse, else bawdyhouse
week 4: Hunter's and carouse
