character: Mirabel Sloe
buy: pistols
weeks: practice, practice, practice, carouse
insult: Dunstan Greave
