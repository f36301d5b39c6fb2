character: Kerdrel
week 1: Go to my club with mistress, carouse
week 2: Go to my club with Lucile and carouse
week 3: Go to my club, carouse
week 4: My club with Lucile, carouse
conspicuous: yes
