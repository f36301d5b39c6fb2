character: Isaure de Kerdrel
week 1: practice
week 2: Go to my club with mistress and carouse
week 3: propose
week 4: club with Lucile and carouse
conspicuous: yes
