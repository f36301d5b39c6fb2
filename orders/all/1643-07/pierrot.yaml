character: Pierrot
week 4: practice
