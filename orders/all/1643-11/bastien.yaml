character: Bastien
week 3: rest
week 4: practice
