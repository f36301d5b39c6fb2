character: Pell Undertow
accept: Ysolde
cheat: bribe
weeks: rest, rest, wrecking, carouse
press: Should I fall, I leave everything I own to the people I took it from.
