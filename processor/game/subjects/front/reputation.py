"""How a man means to behave in battle, and what his mentions and disgraces bring in each month in town."""

from typing import Literal

from msgspec.structs import replace

from processor.game.calendar import Month
from processor.game.characters import Character, RosterRow
from processor.game.characters.soldiering import NEITHER, Conduct, Instalments, Manner
from processor.game.events import Note
from processor.game.house_rules import HouseRules
from processor.game.subjects.subject import Sum
from processor.game.turn import Turn


class Resolved(Note, frozen=True):
    conduct: Conduct
    until: Month


def resolve(manner: Manner, turn: Turn, who: Character, order: Conduct | Literal["none"]) -> None:
    """To want no bravery does not end poltroonery, nor the other way about."""
    if order != "none":
        who.conduct_ordered = order
    elif who.conduct.manner == manner:
        is_standing_too = getattr(who.standing, manner)
        who.conduct_ordered = NEITHER if is_standing_too else None
    else:
        return
    turn.tell(Resolved(who.slug, who.conduct, turn.army.season.ends))


def sp_for_mentions(who: Character, month: Month, rules: HouseRules) -> Sum | None:
    old = (who.mentions - len(who.glories)) * rules.campaigning.sp_for_an_old_mention
    return Sum(old + sum(it.sp for it in who.glories), "mentions") if who.mentions else None


def sp_for_disgrace(who: Character, month: Month, rules: HouseRules) -> Sum | None:
    return Sum(-sum(it.sp for it in who.disgraces), "disgrace") if who.disgraces else None


def count_a_month_in_town(turn: Turn, who: Character) -> None:
    who.glories, who.disgraces = _a_month_on(who.glories), _a_month_on(who.disgraces)


def _a_month_on(runs: tuple[Instalments, ...]) -> tuple[Instalments, ...]:
    return tuple(replace(it, months=it.months - 1) for it in runs if it.months > 1)


def follow_the_roster(turn: Turn, who: Character, row: RosterRow, before: Character) -> None:
    """The roster gives all his mentions. If it takes some away, the new ones are the last to go."""
    who.glories = who.glories[: who.mentions]
