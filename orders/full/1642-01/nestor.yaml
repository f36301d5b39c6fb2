character: Nestor Quillet
week 1: Apply to the 13th Fusiliers
week 2: pay court to Colette Ferrand
week 3: Guest of Henri and carouse otherwise practice
week 4: if no company then bawdyhouse otherwise practice
