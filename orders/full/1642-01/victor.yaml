character: Victor Lasalle
buy rank: captain
week 1: toady to Chavagne and carouse
week 2: See Manon
week 3: Guest of Chavagne and carouse, else bawdyhouse
week 4: practice
