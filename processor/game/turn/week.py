"""One character's week while it is being played, and the lots that settle who comes first."""

from collections.abc import Iterable

from msgspec import Struct

from processor.game.activities import Source, Week
from processor.game.characters import Character
from processor.game.dice import Extremes
from processor.game.events import Mishap, Why
from processor.game.names import Slug
from processor.game.turn import Turn

_LOTS = 1000


class ExtraSkipped(Mishap, frozen=True):
    extra: str
    why: Why


class WeekInPlay(Struct):
    """One character's week. `week` is the branch of what was `ordered` that he has set out on."""

    who: Character
    number: int
    ordered: Week
    by: Source
    week: Week
    fallback: Week | None = None
    attempted: str = ""  # the activity that `week` comes to: to carouse is to go to his club, say
    barred: Why | None = None
    club: str = ""  # where he has got in
    house_of: Slug = ""  # or whose house
    host: Character | None = None
    party: Week | None = None  # the one that he is giving or is a guest at, as its host ordered it
    lady: str = ""  # on his arm

    @property
    def activity(self) -> str:
        """What he is doing, which is nothing if he is barred from beginning it."""
        return "" if self.barred else self.attempted

    def roll(self, turn: Turn, purpose: str, extremes: Extremes | None = None) -> int:
        """Roll a d6, which only his own letter will show."""
        label = f"town/{self.who.slug}/week-{self.number}/{purpose}"
        return turn.dice.roll_for(self.who.slug, label, 6, extremes)


def lot_of(turn: Turn, who: Character, occasion: str) -> tuple[int, Slug]:
    """Draw his lot, as a key that sorts the highest first."""
    return -turn.dice.roll_for(who.slug, f"town/{who.slug}/{occasion}/lot", _LOTS), who.slug


def by_precedence(turn: Turn, men: Iterable[Character], occasion: str) -> list[Character]:
    """The highest in Social Level first, with lots drawn between equals."""
    levels: dict[int, list[Character]] = {}
    for who in men:
        levels.setdefault(who.level, []).append(who)
    for equals in levels.values():
        if len(equals) > 1:
            equals.sort(key=lambda who: lot_of(turn, who, occasion))
    return [who for level in sorted(levels, reverse=True) for who in levels[level]]
