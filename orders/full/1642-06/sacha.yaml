character: Verlaine
week 1: See Pauline
week 2: Guest of Isaure de Kerdrel, carouse otherwise carouse
week 3: Toady Montbrun, carouse, else bawdyhouse
week 4: Toady Isaure, carouse
accept: Émeric Jouvenel
weapons: swords
routines: parry, lunge, furious lunge
terms: surrender
