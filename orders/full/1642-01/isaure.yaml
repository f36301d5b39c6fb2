character: Isaure de Kerdrel
guests: all
week 1: Propose to Lucile
week 2: club, carouse
week 3: Hunter's with Lucile and carouse
week 4: Go to my club, carouse
conspicuous: yes
