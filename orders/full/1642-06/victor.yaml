character: Victor Lasalle
buy rank: major
week 1: See Manon
week 2: Toady Isaure and carouse otherwise carouse
week 3: Horse Guards and carouse
week 4: practice
accept: Fauchery
weapons: pistols
terms: blood
