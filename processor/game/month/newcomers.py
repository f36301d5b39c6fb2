"""Filling the blanks in a new character's roster row."""

from decimal import Decimal
from typing import Any

from msgspec.structs import replace

from processor.game.characters import LEAST_SKILL, MOST_SKILL, RosterRow
from processor.game.dice import Dice
from processor.game.duelling.code import Code
from processor.game.house_rules import HouseRules, Throw


def filled_in(blank: RosterRow, code: Code[Any], rules: HouseRules, dice: Dice) -> RosterRow:
    row = replace(blank, traits=dict(blank.traits))
    defaults = rules.defaults

    def thrown(throw: Throw, what: str, least: int) -> int:
        faces = (dice.draw(f"{row.slug}/{what}/{n}", throw.sides) for n in range(1, throw.dice + 1))
        return max(throw.total(faces), least)

    def trait(name: str) -> int:
        if name not in row.traits:
            column = code.traits[name]
            rolled = thrown(defaults.abilities, name, column.least) if column.ability else 0
            row.traits[name] = min(rolled, column.most)
        return row.traits[name]

    if row.pronouns is None:
        row.pronouns = defaults.pronouns
    if row.level is None:
        row.level = thrown(defaults.social_level, "social level", 1)
    if row.cash is None:
        row.cash = thrown(defaults.cash, "cash", 0)
    if row.income is None:
        row.income = thrown(defaults.income, "income", 0)
    if row.monthly_sp is None:
        row.monthly_sp = row.level if defaults.monthly_sp is None else defaults.monthly_sp
    if row.skill is None:
        row.skill = min(Decimal(thrown(defaults.pistol_skill, "pistol skill", int(LEAST_SKILL))), MOST_SKILL)
    if row.max_health is None:
        row.max_health = code.full_health(trait, lambda throw: thrown(throw, "health", 1), rules)
    for name, column in code.traits.items():
        if not column.optional:
            trait(name)
    if row.health is None:
        row.health = row.max_health
    return row
