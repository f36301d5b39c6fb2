causes:
  - for: Honorine
    against: Bastien
    why: a libel
