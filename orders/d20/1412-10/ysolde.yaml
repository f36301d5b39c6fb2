character: Ysolde Marrowgate
weeks: rest, practice, carouse, carouse
