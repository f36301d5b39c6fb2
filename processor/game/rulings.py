"""The GM's rulings for one month, as understood."""

from decimal import Decimal

from msgspec import Struct

from processor.game.activities import Week
from processor.game.army import CallOut, Excuse
from processor.game.calendar import Month
from processor.game.characters import Absence, MonthlyItem
from processor.game.codes import AnyPlan
from processor.game.dice import Throw
from processor.game.names import Slug
from processor.game.plans import NO_PLAN
from processor.game.swords.by_the_gm import SwordDuel


class Grant(Struct, frozen=True):
    holder: Slug
    against: Slug
    why: str


class Adjustment(Struct, frozen=True):
    character: Slug
    account: str  # one of the five, or a number column of the GM's own
    amount: int | Decimal
    reason: str


class Rewording(Struct, frozen=True):
    """New text for a column of the GM's own."""

    character: Slug
    column: str
    text: str
    reason: str = ""


class Decision(Struct, frozen=True, omit_defaults=True):
    """A row of the worksheet. With no `week` it is for a request, or with no `order` either, for nothing."""

    character: Slug
    week: int | None = None
    order: str = ""
    figures: dict[str, int | Decimal | Throw] = {}
    texts: dict[str, str] = {}
    reply: str = ""
    news: str = ""
    play_as: Week | None = None  # the week in the rules' words, which takes the place of the order
    company: bool = False  # it counts as company


class Message(Struct, frozen=True):
    """The GM's words for some players' letters. With nobody named, they are for all."""

    to: tuple[Slug, ...]
    text: str


class Article(Struct, frozen=True):
    headline: str
    text: str


class Reminder(Struct, frozen=True):
    month: Month
    text: str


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
    reword: list[Rewording] = []
    worksheet: list[Decision] = []
    letters: list[Message] = []
    articles: list[Article] = []
    end_monthly: list[tuple[Slug, str]] = []  # each with the item's name
    monthly: list[tuple[Slug, MonthlyItem]] = []
    absences: dict[Slug, Absence | None] = {}  # None ends one
    deaths: dict[Slug, str] = {}  # each with its cause
    reminders: list[Reminder] = []
    call_out: list[CallOut] = []
    excuse: list[Excuse] = []
    consider: list[Slug] = []  # for a title
