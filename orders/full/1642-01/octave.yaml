character: Octave Bellerive
give way: no
week 1: pay court to Sidonie Bellac
week 2: Court Mme Delmas, with a gift
week 3: Blue Gables and carouse
week 4: Court Lucile Amiot
