character: Célestin
give way: no
week 1: My club with mistress, carouse
week 2: Woo Mlle Orvain
week 3: visit mistress
week 4: pay court to Pauline Jourdan
accept: Bastien Goulard
weapons: pistols
terms: blood
challenge: Perrine
weapons: pistols
terms: blood
