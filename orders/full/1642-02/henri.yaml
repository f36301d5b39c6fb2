character: Henri de Chavagne
buy rank: lt-colonel
guests: all
treat guests: yes
week 1: Go to my club, carouse
week 2: My club with mistress, carouse
week 3: Hunter's and carouse
week 4: Propose to Diane
conspicuous: yes
