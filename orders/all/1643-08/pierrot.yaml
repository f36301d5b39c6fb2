character: Pierrot
week 4: bawdyhouse and gamble 2 x 10
