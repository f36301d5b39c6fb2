character: Nestor Quillet
week 1: See Colette
week 2: Regimental duties
week 3: Bawdy house, company, carouse
week 4: Regimental duties
