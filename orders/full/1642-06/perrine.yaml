character: Perrine Castel
week 1: pay court to Mathilde, gifts 1
week 2: Frog & Peach and carouse
week 3: Toady Gaston de Montbrun and carouse otherwise carouse
week 4: If I have no company, bawdyhouse, else carouse
challenge: Célestin
weapons: pistols
terms: blood
press: Six months ago I was told that this town had no room for me. It has moved up a little.
