character: Honorine
press: Paris is delightful with the army out of it. One can hear the music.
