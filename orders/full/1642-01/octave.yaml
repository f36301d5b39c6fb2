character: Octave Bellerive
give way: no
week 1: Court Manon Gerbier
week 2: Court Mme Delmas, with a gift
week 3: practice rapier
week 4: Woo Lucile Amiot
