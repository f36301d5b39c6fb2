character: Octave Bellerive
give way: no
week 1: club with mistress and carouse
week 2: See Odile
week 3: Court Mlle Jourdan
week 4: Court Sidonie
accept: Victor
weapons: pistols
terms: blood
