"""The rules of the town, a subject to a file. game/month/ calls them in order."""
