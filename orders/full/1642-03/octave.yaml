character: Bellerive
give way: no
week 1: Court Lucile
week 2: pay court to Sidonie Bellac
week 3: practice rapier
week 4: visit mistress
accept: Montbrun
weapons: swords
routines: parry, lunge, furious lunge
terms: blood
accept: Victor Lasalle
weapons: swords
routines: parry, lunge, furious lunge
terms: blood
