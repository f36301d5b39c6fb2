causes:
  - for: Ysolde Marrowgate
    against: Corvin Ashlock
    why: sold her damp powder
  - for: Tamsin Wick
    against: Pell Undertow
    why: moved her lamps to wreck a ship
notice: The spring tide will cover the lower city on the ninth. The drowned are asked not to ring the bells.
