character: Isidore Quennell
weeks: salon, carouse, practice, practice
