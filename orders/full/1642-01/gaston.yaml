character: Gaston
buy rank: lt-colonel
guests: all
treat guests: yes
week 1: Bothwell's with Aurore, carouse
week 2: Go to my club and carouse
week 3: Go to my club with mistress and carouse
week 4: club and carouse
conspicuous: yes
press: Major de Montbrun is at home at Bothwell's to anyone who can hold a glass and his tongue.
