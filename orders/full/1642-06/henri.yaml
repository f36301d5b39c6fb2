character: Henri de Chavagne
week 1: club with mistress and carouse
week 2: Hunter's with Diane, carouse
week 3: Hunter's, carouse
week 4: practice
conspicuous: yes
