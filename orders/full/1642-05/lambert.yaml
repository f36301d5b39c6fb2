character: Lambert
week 1: See Odile
week 2: toady to Kerdrel and carouse otherwise carouse
week 3: toady to Montbrun and carouse otherwise carouse
week 4: practice rapier
