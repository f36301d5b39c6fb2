character: Destouches
week 1: See Hortense
week 2: Hunter's with Hortense, carouse
week 3: Toady Gaston, carouse otherwise carouse
week 4: My club with mistress, carouse
challenge: Aubin
weapons: pistols
terms: blood
