character: Denis Roche
weeks: rest, carouse, carouse, practice
press: I have been told what I did last month, and I stand by it, whatever it was.
