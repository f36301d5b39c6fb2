"""What a duelling code is given, and what it must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from processor.game.characters import Character
from processor.game.dice import Dice
from processor.game.house_rules import HouseRules, Throw
from processor.game.ledger import Ledger
from processor.game.names import Slug
from processor.game.orders import Action, Plan, Terms

MOST_EXCHANGES = 50
FIRE = Action("fire")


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
    def terms(self) -> Terms:
        return self.plan.terms or self.character.standing.terms or "blood"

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


class Trait(Struct, frozen=True):
    """A roster column that belongs to one code. An ability left blank is rolled; any other is 0."""

    least: int
    most: int
    ability: bool = False
    optional: bool = False  # rolled only if health is worked out from it
    short: tuple[str, ...] = ()


Event = TypeVar("Event")
NewMeeting: TypeAlias = Callable[[Dice], Meeting]


class Code(ABC, Generic[Event]):
    """A duelling code. Nothing outside its package asks which code is in play."""

    name: ClassVar[str]
    title: ClassVar[str]
    house_rules: ClassVar[HouseRules]
    plan_keys: ClassVar[tuple[str, ...]]  # its own fields of `Plan`
    actions: ClassVar[dict[str, int]]  # each verb in `shots`, with how many numbers it can take
    hits: ClassVar[tuple[str, ...]]  # what a shot can come to, worst first
    disguises: ClassVar[dict[str, str]] = {}  # actions that look like another
    health_column: ClassVar[str]
    traits: ClassVar[dict[str, Trait]]
    disabilities: ClassVar[tuple[str, ...]] = ()
    dead_at: ClassVar[int]
    allows_swords: ClassVar[bool] = False

    @abstractmethod
    def full_health(
        self, trait: Callable[[str], int], throw: Callable[[Throw], int], rules: HouseRules
    ) -> int:
        """Health for a character whose roster row leaves it blank."""

    @abstractmethod
    def arrange(self, challenger: Duellist, challenged: Duellist, rules: HouseRules) -> Arrangement:
        """Settle weapons, range and terms."""

    @abstractmethod
    def propose(self, challenger: Duellist, rules: HouseRules) -> Arrangement:
        """What the challenge itself names, which is public."""

    def fees(self, side: Duellist, rules: HouseRules) -> dict[str, int]:
        """Whom a side must hire before it can fight, and for how much."""
        return {}

    @abstractmethod
    def physicians_fee(self, rules: HouseRules) -> int: ...

    @abstractmethod
    def fight(self, meeting: Meeting) -> tuple[list[Event], Verdict]:
        """Fight the duel. The month gives the SP and skill for its result."""

    def range_sp(self, paces: int, rules: HouseRules) -> int:
        return 0

    @abstractmethod
    def seen(self, event: Event) -> Sight | None:
        """What a bystander sees of an event."""

    @abstractmethod
    def known_to(self, event: Event, slug: Slug) -> Event | None:
        """A duellist's own event, without whatever in it is his opponent's secret."""

    @abstractmethod
    def shot_record(self, event: Event) -> dict[str, Any] | None:
        """The event as an entry of `shots` in turn.json, if it is an action taken."""

    @abstractmethod
    def shot_odds(self, new_meeting: NewMeeting) -> dict[tuple[str, bool], Fraction]:
        """The chance of each hit from the challenger's first shot, and of whether it kills."""

    @abstractmethod
    def exchange_odds(self, new_meeting: NewMeeting, exchange: int) -> dict[Verdict | None, Fraction]:
        """The chance of each verdict from an exchange between two who are still unhurt."""

    @abstractmethod
    def choices(self, paces: int, rules: HouseRules) -> list[Action]:
        """The actions that are worth comparing."""

    def ranges(self, rules: HouseRules) -> list[int]:
        return sorted(rules.ranges)


def pairs_owned(rules: HouseRules, *sides: Duellist) -> list[str]:
    return [name for name in rules.weapons if any(name in side.character.weapons for side in sides)]
