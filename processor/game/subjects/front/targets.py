"""What a man must roll for death, a mention, promotion and plunder. The battle and the odds both ask here."""

from typing import NamedTuple

from msgspec import Struct

from processor.game.army import Army
from processor.game.calendar import Month, months_between
from processor.game.characters import Character
from processor.game.characters.soldiering import Conduct
from processor.game.house_rules import HouseRules
from processor.game.house_rules.front import Chances, Mission, Modifiers


class Posting(NamedTuple):
    """All that his targets take from him, but for his conduct."""

    unit: str
    rank: str
    months_late: int


class Target(Struct, frozen=True):
    """The figure in the table, and what each thing adds to it."""

    table: int
    rank: int
    regiment: int
    mercy: int = 0
    lateness: int = 0
    conduct: int = 0

    @property
    def needed(self) -> int:
        return self.table + self.rank + self.regiment + self.mercy + self.lateness + self.conduct


class Targets(NamedTuple):
    death: Target
    mention: Target
    promotion: Target
    plunder: Target | None


def posting_of(who: Character, month: Month, army: Army) -> Posting:
    """For one who is at the front, or else who leaves for it in that month."""
    left = who.service.left if who.service else month
    return Posting(
        army.unit_for(who), who.rank or army.rules.ladder[0], months_between(army.season.begins, left)
    )


def chances_after(mission: Mission, result: int, rules: HouseRules) -> Chances:
    return rules.fortunes[f"{mission} {result}"]


def targets_for(posting: Posting, conduct: Conduct, row: Chances, rules: HouseRules) -> Targets:
    rank, unit = (rules.modifiers.get(name, Modifiers()) for name in (posting.rank, posting.unit))
    late = posting.months_late * rules.campaigning.lateness
    shift = conduct.shift_of(
        row.death + rank.death + unit.death + rules.mercy, rules.campaigning.most_bravery
    )
    bravery = min(shift, 0)
    return Targets(
        Target(row.death, rank.death, unit.death, mercy=rules.mercy, conduct=shift),
        Target(row.mention, rank.mention, unit.mention, lateness=late, conduct=bravery),
        Target(row.promotion, rank.promotion, unit.promotion, lateness=late),
        Target(row.plunder, rank.plunder, unit.plunder, lateness=late, conduct=bravery)
        if row.plunder and row.crowns
        else None,
    )
