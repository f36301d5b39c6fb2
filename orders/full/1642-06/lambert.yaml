character: Fauchery
week 1: Guest of Gaston and carouse otherwise practice
week 2: Go to my club with Léonie and carouse
week 3: toady to Henri and carouse otherwise practice
week 4: See Léonie
