character: Zacharie
join club: Frog & Peach
week 1: join GDMD as captain
week 2: visit mistress
week 3: toady to Gaston de Montbrun and carouse otherwise practice
week 4: Toady Kerdrel and carouse
