character: Hesper Quill
accept: Fenn Halloway
weapons: duelling pistols
seconds: Corvin Ashlock, Pell Undertow
weeks: carouse x4
