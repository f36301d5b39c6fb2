character: Destouches
join club: Hunter's
buy rank: major
week 1: See Hortense
week 2: Go to my club, carouse
week 3: toady to Henri de Chavagne and carouse otherwise practice
week 4: Hunter's and carouse
challenge: Henri
weapons: pistols
terms: blood
press: The Cardinal's Guard has lost a mule. The King's Musketeers are asked to count their officers.
