character: Gaston de Montbrun
guests: all
treat guests: yes
week 1: Go to my club with Aurore and carouse
week 2: Go to my club with Aurore, carouse
week 3: Bothwell's with mistress and carouse
week 4: Bothwell's and carouse
conspicuous: yes
