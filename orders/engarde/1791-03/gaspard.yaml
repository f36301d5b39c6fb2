character: Gaspard d'Orsay
weeks: salon, carouse, practice, carouse
duels:
  - accept: Fabien Marchand
    terms: first shot
    shots: fire 15
standing answer: accept
