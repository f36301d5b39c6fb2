character: Fabien Marchand
weeks: rest, rest, carouse, practice
