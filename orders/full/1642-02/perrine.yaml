character: Perrine Castel
week 1: Apply to the Grand Duke Max's Dragoons as captain
week 2: Court Sidonie
week 3: Guest of Gaston, carouse
week 4: Petition the Minister of War for a place on his staff
