character: Henri
week 1: My club and carouse
week 2: visit my wife
week 3: My club and carouse
week 4: Go to my club, carouse
conspicuous: yes
challenge: Raoul Destouches
weapons: pistols
terms: blood
