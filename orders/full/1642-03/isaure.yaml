character: Isaure de Kerdrel
guests: all
week 1: practice
week 2: Hunter's and carouse
week 3: practice
week 4: Go to my club with Lucile and carouse
conspicuous: yes
