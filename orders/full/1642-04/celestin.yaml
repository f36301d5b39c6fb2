character: Pardaillan
give way: no
week 1: pay court to Clarisse
week 2: court Mlle Orvain with two gifts
week 3: visit mistress
week 4: practice rapier
