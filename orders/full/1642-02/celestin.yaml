character: Pardaillan
give way: no
week 1: pay court to Sidonie
week 2: practice
week 3: Woo Mlle Quentin with a gift
week 4: Court Rosalie Quentin with a gift
