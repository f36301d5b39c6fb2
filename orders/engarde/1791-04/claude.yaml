character: Claude Morel
accept: Fabien Marchand
weapons: swords
