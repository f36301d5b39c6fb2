character: Pierrot
week 4: if no mistress then court Fanchon otherwise club and carouse
