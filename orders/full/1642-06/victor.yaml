character: Victor Lasalle
week 1: Toady Gaston de Montbrun, carouse otherwise practice
week 2: Guest of Kerdrel and carouse otherwise practice
week 3: See Rosalie
week 4: Guest of Isaure and carouse, else bawdyhouse
accept: Rocheval
weapons: swords
routines: block, slash, kick, lunge
terms: blood
accept: Lambert
weapons: swords
routines: lunge, parry, slash, block
terms: surrender
