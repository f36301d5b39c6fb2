character: Montbrun
week 1: My club, carouse
week 2: My club with Aurore and carouse
week 3: club and carouse
week 4: visit my wife
conspicuous: yes
