character: Verlaine
week 1: Toady Gaston, carouse
week 2: See Clarisse
week 3: Regimental duties
week 4: Guest of Isaure de Kerdrel, carouse otherwise practice
