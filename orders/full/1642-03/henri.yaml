character: Henri de Chavagne
week 1: Go to my club with Diane, carouse
week 2: practice rapier
week 3: club, carouse
week 4: My club with mistress, carouse
conspicuous: yes
