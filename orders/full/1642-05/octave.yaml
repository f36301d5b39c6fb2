character: Octave Bellerive
give way: no
week 1: See Pauline
week 2: Woo Mlle Bellac
week 3: Woo Mathilde Orvain
week 4: club with mistress, carouse
accept: Goulard
weapons: pistols
terms: blood
accept: Fauchery
weapons: pistols
terms: blood
