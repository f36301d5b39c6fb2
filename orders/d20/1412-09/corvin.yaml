character: Corvin Ashlock
weeks: rest, rest, carouse, practice
duels:
  - accept: Ysolde Marrowgate
    protest field: the Drowned Belfry
    seconds: Hesper Quill
    cheat: armour
    shots: fire past, fire
