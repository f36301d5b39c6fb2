"""The GM's rulings for one month, as understood."""

from decimal import Decimal

from msgspec import Struct

from processor.game.codes import AnyPlan
from processor.game.ledger import Account
from processor.game.names import Slug
from processor.game.plans import NO_PLAN
from processor.game.swords.by_the_gm import SwordDuel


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
    plan: AnyPlan = NO_PLAN
    accepted: bool = False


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
