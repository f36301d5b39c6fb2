character: Rocheval
week 1: visit mistress
week 2: duty
week 3: toady to Henri de Chavagne, carouse
week 4: toady to Isaure, carouse, else bawdyhouse
challenge: Victor Lasalle
weapons: swords
routines: parry, lunge, furious lunge
terms: surrender
