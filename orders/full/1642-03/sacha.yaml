character: Sacha
week 1: join Royal Marines as a subaltern
week 2: toady to Isaure and carouse
week 3: Guest of Gaston de Montbrun and carouse
week 4: See Sidonie
