character: Gaston de Montbrun
guests: all
treat guests: yes
week 1: club with mistress, carouse
week 2: club, carouse
week 3: Go to my club with mistress, carouse
week 4: practice
conspicuous: yes
