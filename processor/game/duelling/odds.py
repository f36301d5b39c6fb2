"""Exact chances for a shot, and for a whole duel to the first shot or to blood."""

from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal

from msgspec import Struct

from processor.game.characters import Character
from processor.game.dice import Dice
from processor.game.duelling.code import Code
from processor.game.duelling.meeting import MOST_EXCHANGES, Duellist, Meeting
from processor.game.house_rules import HouseRules
from processor.game.ledger import Ledger
from processor.game.plans import Action, Plan

ORDINARY_SCORE = 10


class Contender(Struct, frozen=True):
    skill: Decimal
    health: int
    shots: tuple[Action, ...] = ()
    traits: dict[str, int] = {}


class Match(Struct, frozen=True):
    """A duel that might be fought. The chances are those of `one`."""

    code: Code[Any]
    rules: HouseRules
    one: Contender
    other: Contender
    weapons: str
    paces: int
    terms: Literal["first shot", "blood"] = "blood"

    def meeting(self, dice: Dice) -> Meeting:
        sides = self._duellist("one", self.one), self._duellist("other", self.other)
        return Meeting(*sides, self.weapons, self.paces, self.terms, self.rules, dice, Ledger())

    def _duellist(self, slug: str, who: Contender) -> Duellist:
        traits = {name: ORDINARY_SCORE * trait.ability for name, trait in self.code.traits.items()}
        sheet = Character(slug, slug, level=1, skill=who.skill, health=who.health, max_health=who.health)
        sheet.traits = traits | who.traits
        return Duellist(sheet, Plan(shots=who.shots))


class ShotOdds(Struct, frozen=True):
    hits: dict[str, Fraction]
    kills: Fraction


class DuelOdds(Struct):
    wins: Fraction = Fraction()
    loses: Fraction = Fraction()
    draws: Fraction = Fraction()
    kills: Fraction = Fraction()
    dies: Fraction = Fraction()


def ordinary_health(code: Code[Any], rules: HouseRules) -> int:
    return code.full_health(
        lambda _: ORDINARY_SCORE,
        lambda throw: max(throw.dice * (throw.sides + 1) // 2 + throw.plus, 1),
        rules,
    )


def odds_of_shot(match: Match) -> ShotOdds | None:
    """None if the first action is not a shot."""
    odds = match.code.shot_odds(match.meeting)
    if not any(hit for hit, _ in odds):
        return None
    hits = {hit: odds.get((hit, True), Fraction()) + odds.get((hit, False), 0) for hit in match.code.hits}
    return ShotOdds(hits, sum((chance for (_, fatal), chance in odds.items() if fatal), Fraction()))


def odds_of_duel(match: Match) -> DuelOdds:
    """On these terms only two unhurt duellists fire again, so one exchange is like the last."""
    total, reached = DuelOdds(), Fraction(1)
    planned = max(len(match.one.shots), len(match.other.shots), 1)
    for exchange in range(1, MOST_EXCHANGES + 1):
        if exchange <= planned:
            odds = match.code.exchange_odds(match.meeting, exchange)
        for verdict, chance in odds.items():
            if verdict:
                share = reached * chance
                dead = verdict.by if verdict.ending == "death" else ()
                total.wins += share * (verdict.winner == "one")
                total.loses += share * (verdict.winner == "other")
                total.kills += share * ("other" in dead)
                total.dies += share * ("one" in dead)
        if not (reached := reached * odds.get(None, 0)):
            break
    total.draws = 1 - total.wins - total.loses
    return total
