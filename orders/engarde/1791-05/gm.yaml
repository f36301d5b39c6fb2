causes:
  - for: Bertrand Lefèvre
    against: Armand de Valcourt
    why: stood second against his friend
sword duels:
  - between: Fabien Marchand, Claude Morel
    winner: Claude Morel
    damage: {Fabien Marchand: 35}
notice: The Bois is closed on Thursdays until further notice, so that the grass may recover.
