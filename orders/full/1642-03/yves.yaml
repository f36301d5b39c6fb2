character: Cornillon
week 1: pay court to Colette with a gift
week 2: Toady Kerdrel and carouse, else bawdyhouse
week 3: Guest of Henri, carouse otherwise practice
week 4: duty
