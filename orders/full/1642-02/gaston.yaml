character: Montbrun
buy rank: colonel
guests: all
week 1: Go to my club with Aurore, carouse
week 2: practice rapier
week 3: My club with mistress and carouse
week 4: club with Aurore and carouse
conspicuous: yes
challenge: Octave Bellerive
weapons: swords
routines: lunge, parry, slash, block
terms: blood
