character: Fabien Marchand
weeks: carouse, carouse, carouse, practice
challenge: Claude Morel
weapons: swords
