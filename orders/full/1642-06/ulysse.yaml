character: Ulysse
week 1: toady to Chavagne, carouse
week 2: My club, carouse
week 3: toady to Gaston and carouse
week 4: visit my wife
