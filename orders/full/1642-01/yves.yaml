character: Yves Cornillon
week 1: Red Phillips, carouse
week 2: duty
week 3: duty
week 4: if no company then bawdyhouse otherwise practice
