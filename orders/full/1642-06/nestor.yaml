character: Nestor Quillet
week 1: See Colette
week 2: duty
week 3: duty
week 4: Toady Isaure de Kerdrel, carouse
