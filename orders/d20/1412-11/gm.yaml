causes:
  - for: Corvin Ashlock
    against: Fenn Halloway
    why: disgraced the ground
  - for: Tamsin Wick
    against: Dunstan Greave
    why: frightened her friend
