character: Pons
week 1: Apply to the Picardy Musketeers as captain
week 2: visit mistress
week 3: Toady Henri, carouse, else bawdyhouse
week 4: Toady Isaure, carouse, else bawdyhouse
