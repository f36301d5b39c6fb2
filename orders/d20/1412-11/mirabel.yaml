character: Mirabel Sloe
weeks: rest, rest, carouse, carouse
