character: Honorine Vasseur
second for: Armand
pay: 30 to Éloïse
weeks: carouse, carouse, carouse, practice
insult: Denis Roche
