character: Zacharie Pons
buy rank: major
week 1: Woo Mlle Prévost
week 2: Guest of Kerdrel, carouse otherwise carouse
week 3: theatre
week 4: If I have no company, bawdyhouse, else carouse
request: I would like to buy a share in a printing press.
