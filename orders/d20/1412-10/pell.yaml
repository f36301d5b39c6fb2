character: Pell Undertow
second for: Hesper
weeks: wrecking x3, carouse
insult: Ysolde
