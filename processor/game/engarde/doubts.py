"""Shots that are allowed, but are unlikely to be what was meant."""

from collections.abc import Iterator

from msgspec import Struct

from processor.game.engarde.plan import EnGardePlan
from processor.game.house_rules import HouseRules
from processor.game.plans import Action


class EndlessFlinch(Struct, frozen=True):
    pass


class BeyondTheDie(Struct, frozen=True):
    action: Action
    die: int


def doubts_about(plan: EnGardePlan, rules: HouseRules) -> Iterator[EndlessFlinch | BeyondTheDie]:
    if plan.terms != "first shot" and plan.shots and plan.shots[-1].verb == "flinch":
        yield EndlessFlinch()
    die = rules.ranges[plan.paces].die if plan.paces else max(band.die for band in rules.ranges.values())
    yield from (BeyondTheDie(action, die) for action in plan.shots if max(action.numbers, default=0) > die)
