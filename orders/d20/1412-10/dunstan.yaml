character: Dunstan Greave
challenge: Mirabel Sloe
field: the Drowned Belfry
terms: death
if opponent: run then hold
