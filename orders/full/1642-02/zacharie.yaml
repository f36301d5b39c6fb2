character: Zacharie Pons
week 1: join Picardy Musketeers as captain
week 2: visit mistress
week 3: Toady Henri and carouse otherwise practice
week 4: Toady Isaure de Kerdrel, carouse, else bawdyhouse
