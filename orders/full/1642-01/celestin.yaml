character: Pardaillan
give way: no
week 1: Woo Mlle Bellac
week 2: practice rapier
week 3: Woo Rosalie with two gifts
week 4: Court Lucile Amiot
