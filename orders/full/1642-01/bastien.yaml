character: Bastien Goulard
buy rank: subaltern
week 1: My club and carouse
week 2: duty
week 3: duty
week 4: bawdyhouse
