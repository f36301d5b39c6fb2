character: Isidore Quennell
weeks: rest, salon, salon, carouse
accept: Jacques Tissot
terms: surrender
surrender at: 75%
shots: fire 11
