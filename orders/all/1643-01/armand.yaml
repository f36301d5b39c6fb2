character: Armand
standing weeks: club with mistress and carouse, practice, toady Honorine and carouse otherwise club and carouse, club and carouse
standing challenge: all
standing weapons: duelling pistols
standing terms: first shot
standing shots: aim 9 10
standing conspicuous: yes
week 3: club and carouse
