character: Octave Bellerive
give way: no
week 1: practice rapier
week 2: pay court to Mlle Gerbier with a gift
week 3: visit mistress
week 4: court Ninon, gifts 1
accept: Sacha
weapons: swords
routines: lunge, parry, slash, block
terms: blood
challenge: Célestin Pardaillan
weapons: rapier
routines: slash, block, lunge, jump back
terms: blood
