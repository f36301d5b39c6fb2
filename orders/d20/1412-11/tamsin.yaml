character: Tamsin Wick
second for: Ysolde
challenge: Dunstan Greave
field: the Eel Stairs
weeks: rest, practice, carouse, carouse
