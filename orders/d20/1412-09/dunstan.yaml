character: Dunstan Greave
second for: Ysolde
standing weeks: practice, carouse, carouse, rest
standing answer: accept
