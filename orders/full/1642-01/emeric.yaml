character: Émeric Jouvenel
week 1: Toady Montbrun, carouse
week 2: toady to Isaure and carouse
week 3: propose
week 4: Toady Kerdrel and carouse
