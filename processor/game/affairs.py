"""Cause, and the affairs of honour that wait in the queue."""

from typing import TypeAlias

from msgspec import Struct

from processor.game.calendar import Month, months_between
from processor.game.codes import AnyPlan
from processor.game.names import Slug
from processor.game.plans import NO_PLAN, Answer, Plan

CAUSE_LASTS = 3

Pair: TypeAlias = tuple[Slug, Slug]


def pair_of(one: Slug, other: Slug) -> Pair:
    return (one, other) if one < other else (other, one)


class Cause(Struct, frozen=True, omit_defaults=True):
    holder: Slug
    against: Slug
    why: str
    since: Month
    excused: bool = False  # the town will think no worse of him for letting it lapse
    by_an_order: bool = False  # it came from an `insult` order

    def ends_with(self, month: Month) -> bool:
        return months_between(self.since, month) + 1 >= CAUSE_LASTS


class Affair(Struct, omit_defaults=True):
    challenger: Slug
    challenged: Slug
    issued: Month
    issued_by: list[Slug] = []
    answer: Answer | None = None
    plans: dict[Slug, AnyPlan] = {}
    offers: dict[Slug, list[Slug]] = {}  # for each duellist, those who wrote `second for:` him
    put_off: list[str] = []
    left_to_gm: Month | None = None
    unclear: list[Slug] = []  # those whose plan had a line that was not understood

    @property
    def pair(self) -> Pair:
        return pair_of(self.challenger, self.challenged)

    @property
    def sides(self) -> Pair:
        return self.challenger, self.challenged

    def opponent_of(self, slug: Slug) -> Slug:
        return self.challenged if slug == self.challenger else self.challenger

    def plan_of(self, slug: Slug) -> Plan:
        return self.plans.get(slug, NO_PLAN)

    def as_known_to(self, slug: Slug, standing_weapons: str | None = None) -> "Affair":
        """A copy without the plans, answers and offers of others.

        A challenge's weapons are public, even if they are the challenger's `standing_weapons`.
        """
        weapons = self.plan_of(self.challenger).weapons or (
            standing_weapons if slug != self.challenger else None
        )
        plans: dict[Slug, AnyPlan] = {self.challenger: Plan(weapons=weapons)}
        return Affair(
            *self.sides,
            self.issued,
            list(self.issued_by),
            self.answer if slug == self.challenged else None,
            plans | ({slug: self.plans[slug]} if slug in self.plans else {}),
            put_off=list(self.put_off) if slug in self.sides else [],
            left_to_gm=self.left_to_gm,
        )
