character: Zacharie Pons
week 1: Apply to the Picardy Musketeers as captain
week 2: toady to Kerdrel, carouse otherwise carouse
week 3: theatre
week 4: visit mistress
request: I would like to buy a share in a printing press.
