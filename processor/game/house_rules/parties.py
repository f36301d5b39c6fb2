"""The figures for houses and parties."""

from msgspec import Struct

from processor.game.activities import Crowns, Points
from processor.game.house_rules.figures import Cost, Ordinal, PerCent


class House(Struct, frozen=True):
    """For a guest's SP, it counts as a club of its `rank`."""

    price: Crowns
    upkeep: Crowns
    sp: Points
    guests: Cost
    rank: Ordinal


HOUSES = {
    "Apartment": House(880, 14, 1, 5, 6),
    "House": House(1_200, 20, 2, 10, 5),
    "Town house": House(2_000, 32, 3, 15, 4),
    "Small mansion": House(3_000, 45, 4, 20, 3),
    "Mansion": House(5_000, 80, 5, 25, 2),
    "Large mansion": House(10_000, 150, 7, 30, 1),
    "Hôtel": House(30_000, 450, 10, 50, 1),
}


class Entertaining(Struct, frozen=True):
    house_sells_for: PerCent = 75  # of its price
    sp_at_home: Points = 1  # for the host, if any guest came
    broken_invitation: Cost = 2  # SP
