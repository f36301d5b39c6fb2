character: Honorine
challenge: Bastien
  paces: 20
  terms: blood
  shots: aim 10 11
press: I am asked what I do with my hands. Captain Roque may come and see.
