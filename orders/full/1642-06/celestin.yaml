character: Pardaillan
give way: no
week 1: Woo Rosalie, gifts 2
week 2: See Sidonie
week 3: pay court to Clarisse Daumier with a gift
week 4: Go to my club and carouse
accept: Octave
weapons: swords
routines: lunge, lunge, parry, furious slash
terms: blood
