character: Honorine
invite: week 4, party at home for SL 6+, officers called "The Welcome Home" and treat and carouse
