character: Aubin Rocheval
week 1: Regimental duties
week 2: Guest of Isaure de Kerdrel, carouse otherwise practice
week 3: visit mistress
week 4: toady to Isaure de Kerdrel, carouse otherwise carouse
