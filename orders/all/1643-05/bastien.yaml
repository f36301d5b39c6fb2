character: Bastien
week 3: practice
week 4: toady Honorine with mistress and carouse
standing poltroonery: to 10
