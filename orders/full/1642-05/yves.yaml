character: Cornillon
join club: Frog & Peach
week 1: duty
week 2: Guest of Isaure, carouse
week 3: visit mistress
week 4: practice rapier
