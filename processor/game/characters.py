"""A character's sheet, and the roster rows that make and change one."""

from decimal import Decimal
from typing import Literal

from msgspec import Struct

from processor.game.calendar import Month
from processor.game.house_rules import Pronouns
from processor.game.names import Slug, fold
from processor.game.orders import Standing

LEAST_SKILL = Decimal(1)
MOST_SKILL = Decimal(10)
MOST_LEVEL = 1000

Fate = Literal["alive", "dead", "retired"]


class Character(Struct, omit_defaults=True):
    """`sp`, `cash`, `skill`, `health` and `level` change only through the ledger."""

    slug: Slug
    name: str
    pronouns: Pronouns = "he"
    level: int = 0
    cash: int = 0
    skill: Decimal = Decimal(0)
    health: int = 0
    max_health: int = 0
    sp: int = 0
    lifetime_sp: int = 0
    income: int = 0
    monthly_sp: int = 0
    weapons: tuple[str, ...] = ()
    traits: dict[str, int] = {}
    disabilities: tuple[str, ...] = ()
    extras: dict[str, str] = {}
    standing: Standing = Standing()
    nmr: int = 0
    away_until: Month | None = None
    fate: Fate = "alive"
    joined: Month = ""
    left: Month | None = None
    successor: Slug | None = None
    won: int = 0
    lost: int = 0
    drawn: int = 0
    place: int | None = None

    @property
    def alive(self) -> bool:
        """Alive and still in the game."""
        return self.fate == "alive"

    @property
    def badly_hurt(self) -> bool:
        return self.health * 2 <= self.max_health

    def is_away_in(self, month: Month) -> bool:
        return self.away_until is not None and month <= self.away_until

    @property
    def by_name(self) -> tuple[str, Slug]:
        return fold(self.name), self.slug


class RosterRow(Struct, omit_defaults=True):
    """A new character, or new values for an old one. None is a blank."""

    slug: Slug
    name: str | None = None
    pronouns: Pronouns | None = None
    level: int | None = None
    cash: int | None = None
    skill: Decimal | None = None
    health: int | None = None
    max_health: int | None = None
    income: int | None = None
    monthly_sp: int | None = None
    weapons: tuple[str, ...] | None = None
    traits: dict[str, int] = {}
    disabilities: tuple[str, ...] | None = None
    extras: dict[str, str] = {}
    fate: Fate | None = None
