character: Aubin Rocheval
week 1: See Sidonie
week 2: Regimental duties
week 3: My club with Sidonie, carouse
week 4: Toady Kerdrel, carouse
challenge: Octave Bellerive
weapons: pistols
terms: blood
