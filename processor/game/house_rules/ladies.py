"""The figures for ladies, and for winning, keeping and marrying one."""

from msgspec import Struct

from processor.game.activities import Points
from processor.game.house_rules.figures import Cost, Count, Face, Level
from processor.game.names import Pronouns


class Lady(Struct, frozen=True):
    social_level: Level
    beautiful: bool = False
    wealthy: bool = False
    pronouns: Pronouns = "she"
    influential: bool = False  # at court


# The d6 needed, from each figure of his level less hers. Below the first she is out of reach.
COURTING = {-6: 6, -5: 5, -3: 4, 0: 3, 3: 2}


class Courtship(Struct, frozen=True):
    """`per_sl` is for each of her levels, and `per_level` for each by which she is above him."""

    cost_per_sl: Cost = 3
    most_gifts: Count = 5
    found_out: Face = 2  # or less
    support_per_sl: Cost = 3
    allowance_per_level: Cost = 2
    sp: Points = 1
    beautiful_sp: Points = 1
    sp_per_level: Points = 1
    wife_sp: Points = 1
    intrigue_sp: Points = 1  # for success with another's wife
    proposal_per_sl: Cost = 10
    months_before_proposal: Count = 3
