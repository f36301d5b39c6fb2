"""The players' rulebook, with its figures taken from the house rules in force."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter
from typing import Any

import msgspec
from msgspec import Struct

from processor.game.army import Units
from processor.game.calendar import MONTH_NAMES, Month
from processor.game.codes import CODES
from processor.game.duelling.code import Code
from processor.game.duelling.odds import Contender, Match, odds_of_duel, odds_of_shot, ordinary_health
from processor.game.house_rules import HouseRules
from processor.game.house_rules.blades import MOVES
from processor.game.subjects import activities_in, subjects_in
from processor.reports.order_guide import Guide, cheapest_pair
from processor.reports.rendering import render

_SKILLS = (1, 4, 7, 10)


class OddsRow(Struct):
    paces: int
    skill: int
    hits: list[str]
    shot_kills: str
    duel_kills: str


def percent(chance: Fraction) -> str:
    return f"{float(chance):.1%}"


@lru_cache(maxsize=8)
def _odds(code_name: str, encoded_rules: bytes, health: int, weapons: str) -> list[OddsRow]:
    """Slow, and the desk may be asked for them again. The rules come encoded, since they cannot be hashed."""
    code, rules = CODES[code_name], msgspec.json.decode(encoded_rules, type=HouseRules)
    rows = []
    for paces in code.ranges(rules):
        for skill in _SKILLS:
            equal = Contender(Decimal(skill), health)
            match = Match(code, rules, equal, equal, weapons, paces)
            if shot := odds_of_shot(match):
                hits = [percent(chance) for chance in shot.hits.values()]
                rows.append(
                    OddsRow(paces, skill, hits, percent(shot.kills), percent(odds_of_duel(match).dies))
                )
    return rows


class Rulebook(Struct, frozen=True):
    """Its texts are in Markdown, which also reads well as it is. `month` is for the examples."""

    campaign: str
    code: Code[Any]
    rules: HouseRules
    month: Month

    def whole(self) -> str:
        code, rules = self.code, self.rules
        health = ordinary_health(code, rules)

        def source(name: str, *figures: str) -> str:
            """A figure that the GM has changed is no longer its source's."""
            is_changed = attrgetter(*figures)(rules) != attrgetter(*figures)(code.house_rules)
            return "(house rule)" if is_changed else f"({name})"

        return render(
            "rules/book.md",
            **self._view(),
            odds=_odds(code.name, msgspec.json.encode(rules), health, cheapest_pair(rules)),
            health=health,
            subjects=subjects_in(rules),
            source=source,
            moves=MOVES,
            month_names=MONTH_NAMES,
            units_of=Units,
        )

    def orders(self) -> str:
        return render("rules/orders.md", **self._view(), heading="#")

    def _view(self) -> dict[str, object]:
        code, rules = self.code, self.rules
        return {
            "campaign": self.campaign,
            "code": code,
            "rules": rules,
            "month": self.month,
            "pair": cheapest_pair(rules),
            "activities": activities_in(rules),
            "guide": Guide(code, rules, self.month),
        }
