character: Henri
guests: all
week 1: My club with Diane and carouse
week 2: Go to my club with mistress, carouse
week 3: club and carouse
week 4: My club, carouse
conspicuous: yes
challenge: Destouches
weapons: sabre
routines: lunge, lunge, parry, furious slash
terms: blood
