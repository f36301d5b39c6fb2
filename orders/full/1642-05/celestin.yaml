character: Célestin Pardaillan
give way: no
week 1: Court Mlle Bellac
week 2: Woo Manon Gerbier
week 3: club with Colette, carouse
week 4: visit mistress
accept: Rocheval
weapons: pistols
terms: blood
accept: Verlaine
weapons: pistols
terms: blood
