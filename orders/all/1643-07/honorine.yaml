character: Honorine
week 3: club and carouse
