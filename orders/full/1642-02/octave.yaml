character: Octave Bellerive
week 1: court Aurore
week 2: pay court to Manon Gerbier
week 3: Woo Aurore Delmas
week 4: if no company then bawdyhouse otherwise practice
press: I am told that I have a reputation. I cannot think who has had the leisure to give me one.
