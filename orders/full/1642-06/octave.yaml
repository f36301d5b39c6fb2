character: Octave Bellerive
week 1: Woo Sidonie Bellac
week 2: practice
week 3: court Lucile
week 4: visit mistress
challenge: Goulard
weapons: pistols
terms: blood
