character: Émeric Jouvenel
week 1: pay court to Pauline Jourdan
week 2: Toady Isaure de Kerdrel and carouse, else bawdyhouse
week 3: toady to Henri de Chavagne, carouse, else bawdyhouse
week 4: if no company then bawdyhouse otherwise practice
challenge: Sacha Verlaine
weapons: swords
routines: parry, lunge, furious lunge
terms: blood
