"""A player's orders for one month, as understood."""

from typing import Literal, get_args

from msgspec import Struct

from processor.game.calendar import Month
from processor.game.house_rules import Pronouns
from processor.game.names import Slug

Terms = Literal["first shot", "blood", "surrender", "death"]
Answer = Literal["accept", "refuse", "apologise"]
Verb = Literal["challenge", "accept", "refuse", "apologise", "withdraw", "plan for"]
Cheat = Literal["tamper", "bribe", "armour", "bluff"]

TERMS: tuple[Terms, ...] = get_args(Terms)  # mildest first
SWORDS = "swords"
WEEKS = 4
MOST_SECONDS = 3
LONGEST_ABSENCE = 3


class Action(Struct, frozen=True, omit_defaults=True):
    """What a duellist does in one exchange."""

    verb: str
    numbers: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.numbers)])


class Threshold(Struct, frozen=True):
    amount: int
    percent: bool

    def __str__(self) -> str:
        return f"{self.amount}%" if self.percent else str(self.amount)


class Plan(Struct, frozen=True, omit_defaults=True):
    """One side's wishes for a duel. Each code's `plan_keys` says which of the later fields it uses."""

    weapons: str | None = None
    terms: Terms | None = None
    seconds: tuple[Slug, ...] = ()
    accept_apology: bool | None = None
    shots: tuple[Action, ...] = ()
    paces: int | None = None
    surrender_at: Threshold | None = None
    field: str | None = None
    protest_field: str | None = None
    doctor: Slug | None = None
    cheat: Cheat | None = None
    never_yield: bool | None = None
    if_opponent: tuple[tuple[str, str], ...] = ()


NO_PLAN = Plan()


class DuelOrder(Struct, frozen=True, omit_defaults=True):
    verb: Verb
    opponent: Slug
    plan: Plan = NO_PLAN


class Payment(Struct, frozen=True):
    amount: int
    to: Slug


class Week(Struct, frozen=True, omit_defaults=True):
    activity: str
    text: str = ""

    def __str__(self) -> str:
        return f"{self.activity} {self.text}".strip()


class Orders(Struct, frozen=True, omit_defaults=True):
    """For a standing order, None leaves it as it is, and `"none"` or an empty tuple ends it."""

    character: Slug
    pay: tuple[Payment, ...] = ()
    buy: tuple[str, ...] = ()
    insult: Slug | None = None
    second_for: tuple[Slug, ...] = ()
    weeks: tuple[Week | None, ...] = ()
    conspicuous: bool = False
    physician: bool = True
    fight_when_injured: bool = False
    duels: tuple[DuelOrder, ...] = ()
    standing_weeks: tuple[Week | None, ...] | None = None
    standing_answer: Literal[Answer, "none"] | None = None
    standing_terms: Literal[Terms, "none"] | None = None
    standing_shots: tuple[Action, ...] | None = None
    away_until: Month | None = None
    new_character: str | None = None
    pronouns: Pronouns | None = None
    to_the_gm: str = ""
    press: str = ""


class Standing(Struct, frozen=True, omit_defaults=True):
    """The orders that last until they are changed."""

    weeks: tuple[Week | None, ...] = ()
    answer: Answer | None = None
    terms: Terms | None = None
    shots: tuple[Action, ...] = ()

    def answer_to(self, challenger_has_cause: bool) -> Answer:
        """The answer of one who is silent."""
        return self.answer or ("accept" if challenger_has_cause else "refuse")

    def changed_by(self, orders: Orders) -> "Standing":
        return Standing(
            weeks=self.weeks if orders.standing_weeks is None else orders.standing_weeks,
            answer=None if orders.standing_answer == "none" else orders.standing_answer or self.answer,
            terms=None if orders.standing_terms == "none" else orders.standing_terms or self.terms,
            shots=self.shots if orders.standing_shots is None else orders.standing_shots,
        )
