character: Raoul Destouches
week 1: Court Mlle Bellac
week 2: bawdyhouse and carouse
week 3: Guest of Gaston de Montbrun and carouse
week 4: if no company then bawdyhouse otherwise practice
