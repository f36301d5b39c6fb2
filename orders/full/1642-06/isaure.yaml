character: Isaure de Kerdrel
guests: all
week 1: Go to my club with mistress and carouse
week 2: Go to my club with Lucile and carouse
week 3: practice
week 4: Hunter's with Lucile and carouse
conspicuous: yes
