character: Isaure de Kerdrel
guests: all
treat guests: yes
week 1: practice
week 2: Hunter's and carouse
week 3: practice
week 4: Hunter's with Lucile, carouse
conspicuous: yes
