character: Goulard
week 1: Court Mathilde Orvain, gifts 1
week 2: toady to Isaure de Kerdrel and carouse otherwise practice
week 3: Go to my club and carouse
week 4: if no company then bawdyhouse otherwise practice
