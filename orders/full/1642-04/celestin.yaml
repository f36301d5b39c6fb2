character: Célestin Pardaillan
give way: no
week 1: court Colette Ferrand, gifts 1
week 2: Frog & Peach and carouse
week 3: Woo Rosalie Quentin, gifts 2
week 4: Woo Colette Ferrand, gifts 1
challenge: Perrine Castel
weapons: pistols
terms: blood
