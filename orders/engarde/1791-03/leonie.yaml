character: Léonie Carrel
weeks: carouse, carouse, carouse, practice
away until: April 1791
