character: Octave
give way: no
week 1: Court Mlle Orvain, gifts 1
week 2: See Sidonie
week 3: pay court to Lucile Amiot
week 4: practice rapier
