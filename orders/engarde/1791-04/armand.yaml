character: Armand de Valcourt
weeks: salon, carouse, carouse, practice
second for: Éloïse
conspicuous: yes
