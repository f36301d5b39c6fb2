character: Hesper Quill
second for: Corvin
weeks: carouse, carouse, carouse, practice
insult: Fenn Halloway
press: My learned friend Halloway has never lost a case that he remembered to attend.
