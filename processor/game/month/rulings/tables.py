"""What becomes of those who belong to a row that the GM has taken out of the house rules."""

from collections.abc import Iterable
from typing import NamedTuple

from processor.game.characters import Character, RosterRow
from processor.game.declarations import Column, RowOf, declared
from processor.game.events import TownNote
from processor.game.house_rules import HouseRules
from processor.game.names import fold
from processor.game.turn import Turn


class RowRemoved(TownNote, frozen=True):
    position: str
    name: str


class Outdated(NamedTuple):
    """A character's row that is not in its table. `now` is its new spelling, if it has only been respelt."""

    who: Character
    position: str
    name: str
    now: str


def outdated_in(characters: Iterable[Character], rules: HouseRules) -> list[Outdated]:
    tables = {
        column.field: getattr(rules, column.kind.table)
        for column in declared(RosterRow, Column)
        if isinstance(column.kind, RowOf) and column.is_in_play(rules)
    }
    spellings = {position: {fold(name): name for name in table} for position, table in tables.items()}
    return [
        Outdated(who, position, name, spellings[position].get(fold(name), ""))
        for who in characters
        for position, table in tables.items()
        if who.alive and (name := getattr(who, position)) and name not in table
        if not (position == "rank" and is_a_general_in_waiting(who, rules))
    ]


def is_a_general_in_waiting(who: Character, rules: HouseRules) -> bool:
    """He keeps his rank while the front is out of play, though it brings him nothing."""
    return not (rules.front or who.regiment) and who.rank in rules.generals.keys() - rules.ranks.keys()


def follow_the_tables(turn: Turn) -> None:
    """Take away whatever the house rules no longer have. One whose rank has gone falls to the lowest."""
    rules, everyone = turn.rules, turn.everyone()
    generals = {
        who.slug
        for who in everyone
        if (rules.front and who.rank and not who.regiment) or is_a_general_in_waiting(who, rules)
    }
    for who, position, name, now in outdated_in(everyone, rules):
        setattr(who, position, now)
        if not now:
            turn.tell(RowRemoved(who.slug, None, position, name))
        if position == "regiment" and not now:
            who.horses = 0
        if who.slug in generals:
            who.rank = who.rank or next(filter(rules.is_a_generals, rules.all_ranks), "")
        else:
            who.rank = (who.rank or rules.ladder[0]) if who.regiment else ""
