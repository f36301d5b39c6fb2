character: Honorine
week 3: petition
request: Have the Minister of War's papers on the Flanders magazines copied for me.
