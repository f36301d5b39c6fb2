"""Two duellists on the ground, and what comes of it."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from processor.game.characters import Character
from processor.game.dice import Dice
from processor.game.house_rules import HouseRules
from processor.game.ledger import Ledger
from processor.game.names import Slug
from processor.game.plans import Action, Plan, Terms, Threshold

MOST_EXCHANGES = 50
FIRE = Action("fire")
HALF_HEALTH = Threshold(50, percent=True)


class Duellist(Struct):
    """One side of a meeting, and what has befallen him in it."""

    character: Character
    plan: Plan
    causes: tuple[str, ...] = ()
    seconds: tuple[Character, ...] = ()
    doctor: Slug | None = None
    damage: int = 0
    needs_physician: bool = False
    fired: bool = False

    @property
    def slug(self) -> Slug:
        return self.character.slug

    @property
    def wounded(self) -> bool:
        return self.damage > 0

    @property
    def weapons(self) -> str | None:
        """Those that he has named."""
        return self.plan.weapons or self.character.standing.weapons

    @property
    def terms(self) -> Terms:
        return self.plan.terms or self.character.standing.terms or "blood"

    @property
    def gives_in(self) -> bool:
        who = self.character
        limit = self.plan.threshold or who.standing.surrender_at or HALF_HEALTH
        return (
            who.health * 100 <= limit.amount * who.max_health if limit.percent else who.health <= limit.amount
        )

    def action_in(self, exchange: int) -> Action:
        """The last action in the plan repeats."""
        shots = self.plan.shots or self.character.standing.shots or (FIRE,)
        return shots[min(exchange, len(shots)) - 1]


class Arrangement(Struct, frozen=True):
    """What the seconds have settled. `weapons` is None when none was named and neither owns a pair."""

    weapons: str | None
    paces: int | None
    terms: Terms
    chooser: Slug | None = None  # who chose the weapons, if one side did alone
    swords_barred: bool = False


class Meeting(Struct):
    challenger: Duellist
    challenged: Duellist
    weapons: str
    paces: int
    terms: Terms
    rules: HouseRules
    dice: Dice
    ledger: Ledger

    @property
    def sides(self) -> tuple[Duellist, Duellist]:
        return self.challenger, self.challenged

    def facing(self, side: Duellist) -> Duellist:
        return self.challenged if side is self.challenger else self.challenger

    def roll(self, exchange: int, roller: Duellist, purpose: str, sides: int) -> int:
        pair = "+".join(sorted((self.challenger.slug, self.challenged.slug)))
        return self.dice.roll(f"{pair}/{exchange}/{roller.slug}/{purpose}", sides)

    def wound(self, side: Duellist, damage: int, place: str) -> None:
        side.damage += damage
        self.ledger.post(side.character, "health", -damage, "wound", self.facing(side).slug, place)

    def lost_by(self, losers: Iterable[Duellist], ending: str) -> "Verdict":
        """With one loser the other wins. With none or both it is a draw."""
        beaten = tuple(losers)
        slugs = tuple(side.slug for side in beaten)
        if len(beaten) == 1:
            return Verdict("won", ending, slugs, self.facing(beaten[0]).slug)
        return Verdict("draw", ending, slugs)


class Verdict(Struct, frozen=True):
    result: Literal["won", "draw", "reconciled", "forfeit"]
    ending: str
    by: tuple[Slug, ...] = ()  # who died, was hit, gave in, ran, yielded or was caught
    winner: Slug | None = None


class Sight(Struct, frozen=True):
    """One moment of a duel as a bystander saw it. Exchange 0 is before the first shot."""

    exchange: int
    by: Slug
    deed: str
    result: str = ""
    place: str = ""
    together: bool = False
    fatal: bool = False


def pairs_owned(rules: HouseRules, *sides: Duellist) -> list[str]:
    return [name for name in rules.weapons if any(name in side.character.weapons for side in sides)]
