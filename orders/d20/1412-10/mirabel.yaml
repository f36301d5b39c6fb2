character: Mirabel Sloe
accept: Dunstan Greave
shots: fire, run
weeks: rest, rest, practice, carouse
press: Fresh eels daily. Unlike the Harbour Watch, they cannot be bought twice.
