character: Henri de Chavagne
buy rank: lt-colonel
guests: all
week 1: Go to my club and carouse
week 2: practice rapier
week 3: Go to my club with mistress and carouse
week 4: practice rapier
conspicuous: yes
