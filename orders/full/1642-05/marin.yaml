character: Marin Daguerre
borrow: 150
buy rank: captain
week 1: toady to Gaston and carouse, else bawdyhouse
week 2: visit mistress
week 3: toady to Henri de Chavagne and carouse, else bawdyhouse
week 4: toady to Isaure, carouse
