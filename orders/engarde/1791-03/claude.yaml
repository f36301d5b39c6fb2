character: Claude Morel
second for: Armand
weeks: carouse, carouse, practice, other call on the widow Aubert about her late husband's horses
standing weeks: carouse, carouse, practice, rest
