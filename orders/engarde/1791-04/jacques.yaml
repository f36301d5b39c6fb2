character: Jacques Tissot
weeks: carouse, practice, carouse, rest
challenge: Isidore Quennell
paces: 20
terms: surrender
surrender at: 80%
shots: aim 7 8
