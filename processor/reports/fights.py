"""A sword duel as the town saw it, and as a table of its turns."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from processor.game.house_rules.blades import MOVES, Move
from processor.game.names import Slug
from processor.game.record import AffairRecord, MonthRecord
from processor.game.swords.fight import Fight

# From each share of his full health, how a wound is called.
_WOUNDS = {0: "slight", 10: "painful", 20: "severe", 40: "terrible"}


class SeenBlow(Struct, frozen=True):
    """`wound` is empty if it did none. A `harmless` one got through, with a blade that cannot hurt so."""

    turn: int
    by: Slug
    move: Move
    against: Move
    turned_aside: bool
    harmless: bool
    wound: str
    fatal: bool

    @property
    def gravity(self) -> int:
        return [*_WOUNDS.values()].index(self.wound) + 1 if self.wound else 0


class SeenFight(Struct):
    blades: dict[Slug, str]
    moves: dict[Slug, list[Move]]
    blows: list[SeenBlow]

    @property
    def turns(self) -> int:
        return len(next(iter(self.moves.values())))


class TurnRow(NamedTuple):
    """Turns in which no blow was struck share a row."""

    turns: str
    one: str
    other: str
    outcome: str


def as_seen(affair: AffairRecord, fight: Fight, record: MonthRecord) -> SeenFight:
    blows, rules = [], record.rules
    for it in fight.blows:
        target = affair.challenged if it.by == affair.challenger else affair.challenger
        share = it.damage * 100 // record.closing.characters[target].max_health
        wound = _WOUNDS[max(least for least in _WOUNDS if least <= share)] * bool(it.damage)
        met = not getattr(rules.blows[MOVES[it.move]], MOVES[it.against].replace(" ", "_"))
        fatal = bool(wound) and target in affair.dead and it.turn == len(fight.moves[target])
        harmless = not (met or wound or it.turned_aside)
        blows.append(SeenBlow(it.turn, it.by, it.move, it.against, it.turned_aside, harmless, wound, fatal))
    return SeenFight(fight.blades, fight.moves, blows)


def turn_rows(
    fight: SeenFight, sides: tuple[Slug, Slug], outcome: Callable[[SeenBlow], str]
) -> list[TurnRow]:
    blows: dict[int, list[SeenBlow]] = {}
    for blow in fight.blows:
        blows.setdefault(blow.turn, []).append(blow)
    rows = []
    for _, run in groupby(range(1, fight.turns + 1), lambda turn: turn in blows and turn):
        first, *rest = turns = list(run)
        one, other = (_in_words([fight.moves[slug][turn - 1] for turn in turns]) for slug in sides)
        said = " ".join(map(outcome, blows.get(first, ())))
        rows.append(TurnRow(f"{first}-{rest[-1]}" if rest else str(first), one, other, said))
    return rows


def _in_words(moves: list[Move]) -> str:
    runs = ((MOVES[move], len(list(same))) for move, same in groupby(moves))
    return ", ".join(name + f" x{count}" * (count > 1) for name, count in runs)
