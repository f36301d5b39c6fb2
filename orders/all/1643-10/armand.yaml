character: Armand
week 3: club and carouse
second for: Honorine
