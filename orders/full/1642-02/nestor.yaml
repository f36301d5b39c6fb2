character: Nestor
week 1: Apply to the 53rd Fusiliers
week 2: Woo Colette Ferrand, gifts 1
week 3: bawdyhouse and carouse
week 4: If I have no company, bawdyhouse, else carouse
press: Strong lad, own boots, seeks regiment. Any regiment.
