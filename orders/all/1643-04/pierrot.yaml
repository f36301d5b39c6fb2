character: Pierrot
accept: Armand
  terms: first shot
  seconds: Bastien
  shots: flinch
to the gm: It was only a poem.
