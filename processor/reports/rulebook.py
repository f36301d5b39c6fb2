"""The players' rulebook, with its figures taken from the house rules in force."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from processor.game.codes import CODES
from processor.game.duelling.code import Code
from processor.game.duelling.odds import Contender, Match, odds_of_duel, odds_of_shot, ordinary_health
from processor.game.house_rules import HouseRules
from processor.game.house_rules.blades import MOVES
from processor.game.town.enemies import Feeling, regiments_that_are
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


@lru_cache(maxsize=1)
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


def rulebook(campaign: str, code: Code[Any], rules: HouseRules) -> str:
    """In Markdown, which also reads well as plain text."""
    health = ordinary_health(code, rules)
    weapons = min(rules.weapons, key=lambda name: rules.weapons[name].price)

    def feeling(kind: Feeling, name: str) -> str:
        return ", ".join(rules.regiments[it].short or it for it in regiments_that_are(kind, name, rules))

    return render(
        "reports/rules.md",
        campaign=campaign,
        code=code,
        rules=rules,
        odds=_odds(code.name, msgspec.json.encode(rules), health, weapons),
        health=health,
        pair=weapons,
        feeling=feeling,
        moves=MOVES,
    )
