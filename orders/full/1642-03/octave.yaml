character: Octave Bellerive
week 1: court Odile Ravenel
week 2: Woo Mlle Prévost, gifts 2
week 3: Blue Gables and carouse
week 4: Court Odile Ravenel, gifts 1
accept: Raoul
weapons: pistols
terms: blood
