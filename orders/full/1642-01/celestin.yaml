character: Pardaillan
give way: no
week 1: pay court to Mlle Jourdan
week 2: practice
week 3: Woo Rosalie with two gifts
week 4: court Lucile Amiot
