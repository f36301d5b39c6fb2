character: Sacha Verlaine
week 1: join Grand Duke Max's Dragoons as a subaltern
week 2: Woo Sidonie Bellac
week 3: toady to Henri, carouse otherwise carouse
week 4: if no company then bawdyhouse otherwise practice
