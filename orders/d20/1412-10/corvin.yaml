character: Corvin Ashlock
second for: Hesper
weeks: rest, rest, practice, carouse
