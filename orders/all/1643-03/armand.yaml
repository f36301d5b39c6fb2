character: Armand
week 3: club and carouse
apply for: Regimental Adjutant
