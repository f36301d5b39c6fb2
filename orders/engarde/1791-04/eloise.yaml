character: Éloïse de Saint-Aubin
weeks: rest, salon, salon, salon
duels:
  - accept: Gaspard d'Orsay
    terms: death
    seconds: Armand de Valcourt
    shots: fire 5
