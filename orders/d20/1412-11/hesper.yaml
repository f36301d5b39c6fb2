character: Hesper Quill
weeks: carouse x4
challenge: Mirabel Sloe
terms: first shot
