character: Octave Bellerive
give way: no
week 1: Woo Clarisse Daumier, gifts 1
week 2: See Ninon
week 3: Blue Gables and carouse
week 4: court Mlle Jourdan
accept: Raoul
weapons: swords
routines: block, slash, kick, lunge
terms: blood
