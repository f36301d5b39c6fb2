character: Perrine Castel
week 1: Woo Manon, gifts 1
week 2: Guest of Kerdrel and carouse, else bawdyhouse
week 3: toady to Chavagne and carouse
week 4: if no company then bawdyhouse otherwise practice
press: Six months ago I was told that this town had no room for me. It has moved up a little.
