character: Marin Daguerre
week 1: pay court to Léonie Prévost, gifts 2
week 2: toady to Kerdrel and carouse otherwise practice
week 3: Toady Montbrun and carouse otherwise practice
week 4: if no company then bawdyhouse otherwise practice
