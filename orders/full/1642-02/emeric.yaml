character: Jouvenel
week 1: pay court to Mathilde Orvain
week 2: Guest of Kerdrel and carouse, else bawdyhouse
week 3: toady to Montbrun, carouse
week 4: if no company then bawdyhouse otherwise practice
challenge: Pardaillan
weapons: sabre
routines: block, slash, kick, lunge
terms: surrender
