character: Jouvenel
week 1: Guest of Gaston and carouse otherwise carouse
week 2: Toady Kerdrel and carouse otherwise carouse
week 3: visit my wife
week 4: Toady Isaure de Kerdrel and carouse
