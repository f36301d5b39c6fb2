character: Isaure de Kerdrel
week 1: practice rapier
week 2: My club with mistress, carouse
week 3: My club, carouse
week 4: My club with Lucile and carouse
conspicuous: yes
press: Guests at my table are reminded that the spoons are *lent*.
