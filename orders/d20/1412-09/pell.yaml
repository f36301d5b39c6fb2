character: Pell Undertow
weeks: wrecking, wrecking, carouse, rest
accept: Tamsin Wick
shots: hold
press: The lamps moved themselves. It is that sort of coast.
