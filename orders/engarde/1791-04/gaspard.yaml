character: Gaspard d'Orsay
weeks: rest, carouse, carouse, salon
duels:
  - challenge: Éloïse de Saint-Aubin
    weapons: duelling pistols
    paces: 10
    terms: death
    seconds: Bertrand Lefèvre
    accept apology: no
    shots: aim 5 6
press: My tailor has been paid. I have one other account to settle, and shall do it at ten paces.
