character: Honorine
standing weeks: club with mistress and carouse, club and carouse, practice, club and carouse
standing guests: SL 6+
standing conspicuous: yes
standing weapons: duelling pistols
invite: week 2, party at home for SL 6+ called "The Candlemas Ball" and treat and carouse
press: The Baroness de Brévannes is at home to anyone who can bow without being shown how.
