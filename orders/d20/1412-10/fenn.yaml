character: Fenn Halloway
weeks: carouse, carouse, rest, rest
challenge: Hesper Quill
field: the Customs House roof
cheat: tamper
press: I shall attend.
