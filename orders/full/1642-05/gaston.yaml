character: Gaston de Montbrun
week 1: My club with mistress, carouse
week 2: My club and carouse
week 3: My club with mistress, carouse
week 4: practice
conspicuous: yes
