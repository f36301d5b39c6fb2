character: Marin
buy rank: lt-colonel
week 1: Woo Clarisse Daumier with a gift
week 2: toady to Isaure and carouse otherwise practice
week 3: Toady Chavagne and carouse, else bawdyhouse
week 4: if no company then bawdyhouse otherwise practice
