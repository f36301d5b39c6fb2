character: Gaston de Montbrun
guests: all
week 1: Go to my club with Aurore, carouse
week 2: club and carouse
week 3: Go to my club, carouse
week 4: practice rapier
conspicuous: yes
