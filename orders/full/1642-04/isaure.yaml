character: Isaure de Kerdrel
week 1: visit my wife
week 2: Hunter's, carouse
week 3: Hunter's and carouse
week 4: Hunter's, carouse
conspicuous: yes
