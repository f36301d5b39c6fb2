character: Nestor Quillet
week 1: Regimental duties
week 2: duty
week 3: See Colette
week 4: bawdyhouse and carouse
