character: Armand
week 3: club and carouse
week 4: toady Honorine with mistress and carouse
