character: Victor Lasalle
week 1: Court Rosalie, gifts 1
week 2: toady to Isaure, carouse otherwise practice
week 3: Go to my club and carouse
week 4: if no company then bawdyhouse otherwise practice
