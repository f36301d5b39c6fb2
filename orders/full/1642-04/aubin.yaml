character: Aubin Rocheval
week 1: practice
week 2: Regimental duties
week 3: See Sidonie
week 4: toady to Kerdrel and carouse otherwise carouse
challenge: Célestin Pardaillan
weapons: pistols
terms: blood
challenge: Destouches
weapons: pistols
terms: blood
