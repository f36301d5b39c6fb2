character: Brother Oake
away until: November 1412
