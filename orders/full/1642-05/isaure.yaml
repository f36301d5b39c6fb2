character: Kerdrel
guests: all
treat guests: yes
week 1: practice
week 2: My club, carouse
week 3: visit my wife
week 4: Go to my club, carouse
conspicuous: yes
press: Guests at my table are reminded that the spoons are *lent*.
