character: Léonie Carrel
weeks: practice, practice, carouse, carouse
duels:
  - challenge: Éloïse de Saint-Aubin
  - challenge: Fabien Marchand
    paces: 30
    terms: first shot
press: I go to the country for one month, and you have all been shooting each other without me.
