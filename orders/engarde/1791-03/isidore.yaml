character: Isidore Quennell
weeks: salon, salon, carouse, rest
insult: Jacques Tissot
press: Lost, near the Pont Neuf, the thread of M. Tissot's argument. The finder may keep it.
