letters:
  - to: Honorine
    text: The printer's boy can be had for a pie. The Friend to Economy is Captain Roque.
