character: Honorine
invite: week 4, party at my club for SL 7+, officers called "A Farewell to the Army" and carouse
