character: Henri
buy rank: major
week 1: club, carouse
week 2: Propose to Diane
week 3: Go to my club with Diane and carouse
week 4: Go to my club with Diane and carouse
conspicuous: yes
