character: Octave Bellerive
give way: no
week 1: court Aurore
week 2: court Pauline Jourdan
week 3: Woo Aurore Delmas
week 4: Woo Lucile Amiot
challenge: Célestin
weapons: sabre
routines: lunge, lunge, parry, furious slash
terms: blood
press: I am told that I have a reputation. I cannot think who has had the leisure to give me one.
