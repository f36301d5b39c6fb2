character: Nestor Quillet
week 1: join 53F
week 2: pay court to Mlle Ferrand
week 3: bawdyhouse and carouse
week 4: If I have no company, bawdyhouse, else carouse
