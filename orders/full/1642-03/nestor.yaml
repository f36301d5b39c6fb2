character: Quillet
week 1: Regimental duties
week 2: duty
week 3: visit mistress
week 4: Toady Isaure de Kerdrel, carouse, else bawdyhouse
