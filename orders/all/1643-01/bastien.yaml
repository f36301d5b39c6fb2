character: Bastien
standing weeks: practice, club with mistress and carouse, club and carouse, toady Honorine and carouse otherwise club and carouse
standing challenge: all
standing weapons: pistols
standing terms: first shot
standing conspicuous: yes
week 3: practice rapier
insult: Armand
press: Captain de Sérignac is said to be the best shot in the Musketeers. It is a small regiment.
