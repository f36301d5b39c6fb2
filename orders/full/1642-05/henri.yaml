character: Chavagne
guests: all
treat guests: yes
week 1: Go to my club and carouse
week 2: practice
week 3: Hunter's with Diane, carouse
week 4: practice
conspicuous: yes
challenge: Raoul Destouches
weapons: pistols
terms: blood
