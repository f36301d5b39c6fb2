character: Ysolde Marrowgate
weeks: rest, rest, carouse, carouse
challenge: Pell Undertow
field: the Lamplighters' Green
terms: death
seconds: Tamsin Wick
press: The tide keeps its appointments, and so do its wardens.
