"""What becomes of those who belong to a row that the GM has taken out of the house rules."""

from collections.abc import Iterable
from typing import NamedTuple

from processor.game.characters import Character
from processor.game.events import Happening
from processor.game.house_rules import HouseRules
from processor.game.names import fold
from processor.game.turn import Turn

_TABLES = {"club": "clubs", "regiment": "regiments", "rank": "ranks", "mistress": "ladies", "wife": "ladies"}


class RowRemoved(Happening, frozen=True):
    position: str
    name: str


class Outdated(NamedTuple):
    """`now` is the row's new spelling, if it has only been respelt."""

    who: Character
    position: str
    name: str
    now: str


def outdated_in(characters: Iterable[Character], rules: HouseRules) -> list[Outdated]:
    tables = {position: getattr(rules, table) for position, table in _TABLES.items()}
    spellings = {position: {fold(name): name for name in table} for position, table in tables.items()}
    return [
        Outdated(who, position, name, spellings[position].get(fold(name), ""))
        for who in characters
        for position, table in tables.items()
        if who.alive and (name := getattr(who, position)) and name not in table
    ]


def follow_the_tables(turn: Turn) -> None:
    """He leaves the club or regiment, falls to the lowest rank, or finds that she has left town."""
    for who, position, name, now in outdated_in(turn.everyone(), turn.rules):
        setattr(who, position, now)
        if not now:
            turn.tell(RowRemoved(who.slug, None, position, name))
        if position == "regiment" and not now:
            who.horses = 0
        who.rank = (who.rank or turn.rules.ladder[0]) if who.regiment else ""
