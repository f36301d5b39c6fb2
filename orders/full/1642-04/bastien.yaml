character: Bastien
join club: Frog & Peach
week 1: Woo Clarisse, gifts 1
week 2: toady to Kerdrel, carouse otherwise practice
week 3: Guest of Gaston de Montbrun, carouse, else bawdyhouse
week 4: if no company then bawdyhouse otherwise practice
challenge: Cornillon
weapons: rapier
routines: lunge, lunge, parry, furious slash
terms: surrender
