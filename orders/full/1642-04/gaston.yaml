character: Montbrun
guests: all
treat guests: yes
week 1: club with Aurore, carouse
week 2: My club with mistress, carouse
week 3: Go to my club, carouse
week 4: practice
conspicuous: yes
