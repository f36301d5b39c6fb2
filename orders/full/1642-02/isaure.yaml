character: Isaure de Kerdrel
week 1: practice rapier
week 2: club with mistress and carouse
week 3: Hunter's with mistress and carouse
week 4: My club with Lucile and carouse
conspicuous: yes
