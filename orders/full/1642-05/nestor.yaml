character: Nestor Quillet
borrow: 100
buy rank: subaltern
week 1: practice
week 2: See Agathe
week 3: toady to Chavagne and carouse otherwise carouse
week 4: duty
