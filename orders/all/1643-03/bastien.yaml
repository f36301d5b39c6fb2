character: Bastien
apply for: Regimental Adjutant
week 3: practice
