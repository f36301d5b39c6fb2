absences:
  - character: Victor
    until: 1642-05
    why: at the siege of Perpignan
