character: Corvin Ashlock
challenge: Fenn Halloway
weeks: practice, carouse, carouse, rest
