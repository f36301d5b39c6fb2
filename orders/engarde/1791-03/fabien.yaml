character: Fabien Marchand
weeks: practice, practice, carouse, carouse
duels:
  - challenge: Gaspard d'Orsay
    paces: 30
    terms: first shot
    shots: aim 15 16
