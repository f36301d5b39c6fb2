"""Cause that arises in the weeks, and what it costs to leave one unused."""

from math import ceil

from msgspec.structs import replace

from processor.game.affairs import Cause, pair_of
from processor.game.calendar import later
from processor.game.characters import Character
from processor.game.events import Happening, Mishap
from processor.game.house_rules import HouseRules
from processor.game.names import Slug
from processor.game.turn import HELD_FROM_NMR, Turn


class Wronged(Happening, frozen=True):
    against: Slug
    over: str


class CauseUnused(Mishap, frozen=True):
    against: Slug
    sp: int


def give_cause(turn: Turn, holder: Slug, against: Slug, over: str, week: int) -> None:
    """It counts from next month, like an insult."""
    cause = Cause(holder, against, over, later(turn.month))
    if not turn.bar_between(holder, against) and cause not in turn.causes.get((holder, against), ()):
        turn.grant(cause)
        turn.tell(Wronged(holder, week, against, over))


def excuse_old_insults(turn: Turn) -> None:
    """In the town's first month, before the GM grants any: an older one may have come from an order."""
    for causes in turn.causes.values():
        causes[:] = [replace(it, excused=True) if it.why == "insult" else it for it in causes]


def excuse_causes(turn: Turn) -> None:
    """Those between two who had an affair this month."""
    affairs = {pair_of(*record.sides) for record in turn.records}
    for pair, causes in turn.causes.items():
        for index, cause in enumerate(causes):
            if cause.since <= turn.month and pair_of(*pair) in affairs:
                causes[index] = replace(cause, excused=True)


def cost_of_leaving(who: Character, rules: HouseRules) -> int:
    return ceil(who.level * rules.sp.unused_cause_per_sl)


def is_held_against_him(turn: Turn, lapsed: Cause) -> bool:
    """How the other spent his time away is his own secret, and so does not count."""
    who = turn.characters[lapsed.holder]
    let_off = who.badly_hurt or turn.is_excused(who) or who.nmr >= HELD_FROM_NMR
    return not (let_off or lapsed.excused or turn.is_held_over(lapsed.against))


def pay_for_unused_cause(turn: Turn, who: Character, against: Slug) -> None:
    cost = cost_of_leaving(who, turn.rules)
    turn.ledger.post(who, "sp", -cost, "cause_lapsed", against)
    turn.tell(CauseUnused(who.slug, None, against, cost))
