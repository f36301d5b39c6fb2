character: Armand
week 3: practice
insult: Bastien
press: Captain Roque has now been out with a musketeer and a minister. I hear that he is looking for a nun.
