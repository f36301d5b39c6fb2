character: Honorine
second for: Armand
apply for: Minister without Portfolio
