character: Tamsin Wick
weeks: practice, carouse, carouse, rest
challenge: Pell Undertow
field: the Eel Stairs
terms: first shot
shots: fire in the air
if opponent: fire then fire
