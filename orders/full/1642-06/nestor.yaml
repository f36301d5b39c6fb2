character: Nestor Quillet
week 1: Bawdy house, company, carouse
week 2: practice
week 3: See Agathe
week 4: duty
