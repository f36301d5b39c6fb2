character: Pierrot
week 4: club and carouse
