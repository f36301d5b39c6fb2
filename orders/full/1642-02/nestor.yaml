character: Nestor Quillet
week 1: See Colette
week 2: duty
week 3: bawdyhouse and carouse
week 4: duty
press: Strong lad, own boots, seeks regiment. Any regiment.
