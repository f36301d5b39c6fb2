character: Isaure de Kerdrel
guests: all
treat guests: yes
week 1: Hunter's with mistress and carouse
week 2: Go to my club with mistress and carouse
week 3: My club with mistress and carouse
week 4: club, carouse
conspicuous: yes
