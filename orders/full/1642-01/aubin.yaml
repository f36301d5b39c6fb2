character: Aubin Rocheval
join club: Blue Gables
buy rank: subaltern
week 1: duty
week 2: Bawdy house, company, carouse
week 3: duty
week 4: toady to Henri, else practice
