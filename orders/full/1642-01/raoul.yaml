character: Raoul Destouches
week 1: pay court to Sidonie Bellac
week 2: bawdyhouse and carouse
week 3: Guest of Henri, carouse
week 4: if no company then bawdyhouse otherwise practice
