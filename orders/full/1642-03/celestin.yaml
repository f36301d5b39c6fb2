character: Célestin Pardaillan
give way: no
week 1: Court Colette with two gifts
week 2: My club and carouse
week 3: Woo Mlle Bellac
week 4: Woo Clarisse Daumier
accept: Émeric
weapons: pistols
terms: blood
