character: Pons
week 1: join Grand Duke Max's Dragoons as captain
week 2: Go to my club with mistress and carouse
week 3: Guest of Montbrun and carouse
week 4: See Ninon
