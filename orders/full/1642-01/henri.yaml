character: Chavagne
buy rank: major
guests: all
treat guests: yes
week 1: club with Diane and carouse
week 2: Hunter's with Diane and carouse
week 3: My club, carouse
week 4: Propose to Diane
conspicuous: yes
