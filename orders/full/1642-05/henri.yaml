character: Henri
guests: all
week 1: club with Diane, carouse
week 2: practice rapier
week 3: Go to my club with Diane, carouse
week 4: Hunter's, carouse
conspicuous: yes
