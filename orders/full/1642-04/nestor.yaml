character: Nestor Quillet
week 1: court Agathe Roussin, gifts 1
week 2: practice
week 3: duty
week 4: Regimental duties
