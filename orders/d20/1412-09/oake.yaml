character: Brother Oake
second for: Ysolde
weeks: rest, rest, rest, other sit up with the Last Candle
