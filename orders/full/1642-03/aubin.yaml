character: Aubin Rocheval
week 1: Court Mlle Vidal
week 2: Regimental duties
week 3: practice rapier
week 4: if no company then bawdyhouse otherwise practice
