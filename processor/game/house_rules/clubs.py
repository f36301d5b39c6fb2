"""The figures for clubs, their guests, the tables and the bawdyhouse."""

from msgspec import Struct

from processor.game.activities import Crowns, Points
from processor.game.house_rules.figures import Cost, Count, Face, Level, Ordinal, PerCent, Stake


class Club(Struct, frozen=True):
    """Rank 1 is the best. One with a `brigade` takes only its officers."""

    rank: Ordinal
    entry: Level = 1
    dues: Crowns = 0
    sp: Points = 0
    largest_bet: Stake | None = None
    divisor: Stake | None = None
    smallest_bet: Stake = 1
    brigade: str | None = None


CLUBS = {
    "Bothwell's": Club(1, 12, 30, 8, None, 500, smallest_bet=100),
    "Hunter's": Club(2, 9, 20, 6, 200, 300),
    "Horse Guards": Club(3, 1, 20, 4, 250, 300, brigade="Horse Guards"),
    "Blue Gables": Club(4, 7, 15, 4, 150, 200),
    "Frog & Peach": Club(5, 5, 10, 3, 100, 150),
    "Red Phillips": Club(6, 3, 5, 2, 50, 150),
}

# The SP of the higher of host and guest, from each difference in level.
HOSTING = {0: 1, 4: 0, 7: -1, 9: -2, 11: -3}


class Gambling(Struct, frozen=True):
    most_bets: Count = 9
    sp: Cost = 1  # won or lost with each bet
    cut_loses: PerCent = 50  # of the stake


class Bawdyhouse(Struct, frozen=True):
    company_per_sl: Cost = 1
    footpads: Face = 6  # or more
    want_of_company: Cost = 2  # SP, for each month running
