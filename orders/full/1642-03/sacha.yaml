character: Sacha Verlaine
week 1: Apply to the PM as a subaltern
week 2: My club with Clarisse and carouse
week 3: My club with mistress and carouse
week 4: See Clarisse
