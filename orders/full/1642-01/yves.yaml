character: Yves Cornillon
week 1: Red Phillips, carouse
week 2: duty
week 3: toady to Henri, carouse
week 4: If I have no company, bawdyhouse, else carouse
