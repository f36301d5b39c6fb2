character: Raoul Destouches
week 1: Toady Montbrun and carouse otherwise practice
week 2: toady to Isaure de Kerdrel and carouse otherwise practice
week 3: toady to Montbrun, carouse
week 4: visit mistress
challenge: Chavagne
weapons: rapier
routines: -X-L-X-, -P-(R)-, -X-X-S-
terms: blood
