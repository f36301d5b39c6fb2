character: Pardaillan
give way: no
week 1: Woo Mlle Bellac
week 2: See Manon
week 3: pay court to Mathilde Orvain with a gift
week 4: practice rapier
accept: Émeric
weapons: swords
routines: lunge, parry, slash, block
terms: blood
