character: Bastien Goulard
week 1: Court Rosalie Quentin, gifts 1
week 2: toady to Isaure and carouse, else bawdyhouse
week 3: Toady Montbrun, carouse
week 4: If I have no company, bawdyhouse, else carouse
challenge: Verlaine
weapons: sabre
routines: parry, lunge, furious lunge
terms: surrender
