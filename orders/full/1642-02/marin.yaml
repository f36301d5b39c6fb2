character: Daguerre
buy rank: major
week 1: Toady Gaston, carouse, else bawdyhouse
week 2: toady to Kerdrel, carouse otherwise practice
week 3: Toady Henri and carouse otherwise carouse
week 4: See Pauline
standing weeks: bawdyhouse, practice, rest, rest
