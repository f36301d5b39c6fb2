character: Gaston de Montbrun
guests: all
week 1: Go to my club and carouse
week 2: visit my wife
week 3: My club and carouse
week 4: club with mistress, carouse
conspicuous: yes
