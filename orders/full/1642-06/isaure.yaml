character: Kerdrel
guests: all
week 1: visit my wife
week 2: Go to my club, carouse
week 3: Go to my club, carouse
week 4: Go to my club, carouse
conspicuous: yes
