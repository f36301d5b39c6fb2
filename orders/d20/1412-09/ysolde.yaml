character: Ysolde Marrowgate
weeks: rest, practice, practice, carouse
duels:
  - challenge: Corvin Ashlock
    field: the Lamplighters' Green
    terms: blood
    seconds: Dunstan Greave
    doctor: Brother Oake
    never yield: yes
    if opponent: fire in the air then fire in the air
press: Master Ashlock swears that his powder is dry. We shall load both pistols with it.
