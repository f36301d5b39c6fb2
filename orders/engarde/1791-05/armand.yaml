character: Armand de Valcourt
weeks: rest, salon, salon, carouse
duels:
  - accept: Bertrand Lefèvre
    terms: blood
    seconds: Honorine Vasseur
    shots: fire 5
press: M. Lefèvre wishes to try again. I have always admired a slow learner.
