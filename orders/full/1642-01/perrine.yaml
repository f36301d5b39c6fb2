character: Perrine Castel
join club: Red Phillips
week 1: join Grand Duke Max's Dragoons as captain
week 2: Woo Clarisse Daumier with two gifts
week 3: Guest of Henri and carouse, else bawdyhouse
week 4: if no company then bawdyhouse otherwise practice
