character: Montbrun
buy rank: colonel
guests: all
treat guests: yes
week 1: club, carouse
week 2: visit my wife
week 3: club, carouse
week 4: Bothwell's with mistress, carouse
conspicuous: yes
