character: Gaston de Montbrun
buy rank: lt-colonel
week 1: Go to my club and carouse
week 2: My club, carouse
week 3: Go to my club and carouse
week 4: visit my wife
conspicuous: yes
press: Major de Montbrun is at home at Bothwell's to anyone who can hold a glass and his tongue.
