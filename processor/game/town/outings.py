"""One character's week while it is being played: its condition, where it takes him, and its dice."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from processor.game.activities import REST, Condition, Source, Week
from processor.game.characters import Character
from processor.game.events import Happening, Mishap, Why
from processor.game.names import Slug
from processor.game.turn import Turn

_LOTS = 1000


class Judged(Happening, frozen=True):
    condition: Condition
    held: bool


class FellBack(Mishap, frozen=True):
    ordered: Week
    why: Why


class ExtraSkipped(Mishap, frozen=True):
    extra: Literal["with mistress", "company", "carouse", "gamble"]
    why: Why


class Outing(Struct):
    """`week` is the part of what was `ordered` that he is about, unless he is `barred` from beginning it."""

    who: Character
    number: int
    ordered: Week
    by: Source
    week: Week = REST
    barred: Why | None = None
    fell_back: bool = False
    club: str = ""  # where he has got in
    host: Character | None = None
    lady: str = ""  # on his arm

    @property
    def activity(self) -> str:
        """Nothing, if he is barred. To carouse or gamble he goes to his club, if he has one."""
        if self.barred:
            return ""
        if self.week.activity in ("carouse", "gamble"):
            return "club" if self.who.club else "bawdyhouse"
        return self.week.activity

    @property
    def fallback(self) -> Week | None:
        """If he has one left. The other branch of a condition is none."""
        return None if self.ordered.condition or self.fell_back else self.ordered.otherwise

    def roll(self, turn: Turn, purpose: str) -> int:
        return turn.dice.roll_for(self.who.slug, f"town/{self.who.slug}/week-{self.number}/{purpose}", 6)


def lot_of(turn: Turn, who: Character, occasion: str) -> tuple[int, Slug]:
    """The highest comes first."""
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


def has_company(turn: Turn, who: Character) -> bool:
    return not turn.rules.company or bool(who.wife) or turn.diaries[who.slug].company


def set_out(turn: Turn, who: Character, number: int, ordered: Week, by: Source) -> Outing:
    """A condition is judged as the week begins."""
    week = replace(ordered, condition=None, otherwise=None) if ordered.otherwise else ordered
    if ordered.condition:
        held = _is_true(turn, who, ordered.condition) != ordered.condition.negated
        turn.tell(Judged(who.slug, number, ordered.condition, held))
        week = week if held else ordered.otherwise or REST
    return Outing(who, number, ordered, by, week)


def fall_back(turn: Turn, outing: Outing) -> bool:
    """Whether he has turned to his fallback."""
    if outing.barred and (fallback := outing.fallback):
        turn.tell(FellBack(outing.who.slug, outing.number, outing.week, outing.barred))
        outing.week, outing.barred, outing.fell_back = fallback, None, True
    return outing.fell_back


def _is_true(turn: Turn, who: Character, condition: Condition) -> bool:
    match condition.test:
        case "mistress":
            return bool(who.lady) and condition.lady in ("", who.lady)
        case "married":
            return bool(who.wife)
        case "company":
            return has_company(turn, who)
        case "injured":
            return turn.is_injured(who.slug)
        case "regiment":
            return bool(who.regiment)
        case "cash":
            return who.cash >= condition.least
        case "sp":
            return who.sp >= condition.least
