character: Armand de Valcourt
month: March 1791
buy: duelling pistols
weeks: practice, practice, carouse, salon
duels:
  - challenge: Bertrand Lefèvre
    weapons: duelling pistols
    paces: 20
    terms: blood
    seconds: Claude Morel
    accept apology: no
    shots: aim 12 13, fire 12
press: |
  M. Lefèvre has been seen admiring my garden wall, from the top of it.
  I shall be glad to show him the rest of the grounds at dawn.
