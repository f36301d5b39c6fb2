character: Jacques Tissot
weeks: rest, rest, carouse, carouse
