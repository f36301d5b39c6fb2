character: Aubin Rocheval
buy: pistols
week 1: Regimental duties
week 2: court Sidonie Bellac
week 3: toady to Henri and carouse
week 4: if no company then bawdyhouse otherwise practice
challenge: Raoul
weapons: pistols
terms: blood
