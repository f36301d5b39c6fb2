character: Aubin Rocheval
week 1: toady to Gaston and carouse otherwise practice
week 2: Regimental duties
week 3: toady to Montbrun and carouse otherwise carouse
week 4: See Hortense
