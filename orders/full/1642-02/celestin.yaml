character: Célestin Pardaillan
week 1: Court Pauline
week 2: practice rapier
week 3: See Rosalie
week 4: Court Manon Gerbier, gifts 1
challenge: Bellerive
weapons: rapier
routines: lunge, parry, slash, block
terms: blood
challenge: Raoul
weapons: swords
routines: furious slash, parry, parry, lunge
terms: blood
