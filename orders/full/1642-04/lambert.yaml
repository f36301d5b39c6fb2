character: Lambert Fauchery
week 1: visit mistress
week 2: Toady Kerdrel, carouse, else bawdyhouse
week 3: toady to Montbrun and carouse
week 4: toady to Kerdrel and carouse
challenge: Victor
weapons: rapier
routines: lunge, lunge, parry, furious slash
terms: surrender
