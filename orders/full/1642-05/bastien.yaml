character: Bastien Goulard
week 1: Woo Sidonie
week 2: club, carouse
week 3: toady to Henri de Chavagne and carouse otherwise carouse
week 4: if no company then bawdyhouse otherwise practice
challenge: Célestin
weapons: swords
routines: -X-L-X-, -P-(R)-, -X-X-S-
terms: surrender
