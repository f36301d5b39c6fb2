character: Célestin Pardaillan
week 1: club and carouse
week 2: pay court to Mlle Sabatier
week 3: visit mistress
week 4: Court Sidonie Bellac
accept: Raoul
weapons: swords
routines: block, slash, kick, lunge
terms: surrender
challenge: Bastien Goulard
weapons: sabre
routines: -X-L-X-, -P-(R)-, -X-X-S-
terms: surrender
