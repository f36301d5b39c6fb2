character: Denis Roche
weeks: carouse x4
challenge: Honorine Vasseur
paces: 10
terms: first shot
shots: fire 5
to the gm: Denis is drunk and has mistaken her for somebody else. Please play it that way.
