character: Gaston
guests: all
week 1: Go to my club, carouse
week 2: Go to my club with Aurore and carouse
week 3: Bothwell's with Aurore and carouse
week 4: Go to my club, carouse
conspicuous: yes
