character: Honorine Vasseur
buy: pistols
weeks: practice, practice, practice, carouse
