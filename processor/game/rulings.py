"""The GM's rulings for one month, as understood."""

from decimal import Decimal

from msgspec import Struct

from processor.game.ledger import Account
from processor.game.names import Slug
from processor.game.orders import NO_PLAN, Plan


class Grant(Struct, frozen=True):
    holder: Slug
    against: Slug
    why: str


class Adjustment(Struct, frozen=True):
    character: Slug
    account: Account
    amount: int | Decimal
    reason: str


class Challenge(Struct, frozen=True):
    """An affair begun elsewhere."""

    challenger: Slug
    challenged: Slug
    plan: Plan = NO_PLAN
    accepted: bool = False


class SwordDuel(Struct, frozen=True):
    between: tuple[Slug, Slug]
    winner: Slug | None
    damage: dict[Slug, int] = {}


class Revival(Struct, frozen=True):
    character: Slug
    health: int | None = None


class Rulings(Struct, omit_defaults=True):
    revive: list[Revival] = []
    causes: list[Grant] = []
    cancel_affair: list[tuple[Slug, Slug]] = []
    challenges: list[Challenge] = []
    adjust: list[Adjustment] = []
    sword_duels: list[SwordDuel] = []
    notice: str = ""
