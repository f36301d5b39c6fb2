character: Yves
week 1: duty
week 2: Court Mlle Gerbier with a gift
week 3: Go to my club and carouse
week 4: If I have no company, bawdyhouse, else carouse
challenge: Célestin Pardaillan
weapons: rapier
routines: lunge, lunge, parry, furious slash
terms: blood
