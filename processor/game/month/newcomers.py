"""Filling the blanks in a new character's roster row."""

from decimal import Decimal
from typing import Any

from msgspec.structs import replace

from processor.game.characters import LEAST_SKILL, MOST_SKILL, RosterRow
from processor.game.dice import Dice, Throw, thrown_for
from processor.game.duelling.code import Code
from processor.game.house_rules import WITHOUT_BIRTH, HouseRules
from processor.game.subjects.front.battle import rolled_ability
from processor.game.subjects.town.birth import roll_birth
from processor.game.versions import BIRTH_ONLY_WITH_ITS_LEVEL, RULES_VERSION


def filled_in(
    blank: RosterRow, code: Code[Any], rules: HouseRules, dice: Dice, version: int = RULES_VERSION
) -> RosterRow:
    row = replace(blank, traits=dict(blank.traits))
    defaults = rules.defaults

    def thrown(throw: Throw, what: str, least: int) -> int:
        return thrown_for(dice, row.slug, throw, what, least)

    def trait(name: str) -> int:
        if name not in row.traits:
            column = code.traits[name]
            rolled = thrown(defaults.abilities, name, column.least) if column.ability else 0
            row.traits[name] = min(rolled, column.most)
        return row.traits[name]

    if row.pronouns is None:
        row.pronouns = defaults.pronouns
    born = roll_birth(row.slug, rules, dice) if rules.town else None
    for field, figure, least in (("level", "social_level", 1), ("cash", "cash", 0), ("income", "income", 0)):
        if getattr(row, field) is not None:
            continue
        if (throw := getattr(defaults, figure)) or not born:
            setattr(row, field, thrown(throw or WITHOUT_BIRTH[figure], figure.replace("_", " "), least))
        else:
            setattr(row, field, getattr(born, figure))
            # A peasant's story would not fit a level that the GM gave.
            if field == "level" or version < BIRTH_ONLY_WITH_ITS_LEVEL:
                row.birth = born.birth
            if field == "level" and row.title is None:
                row.title = born.title
    if row.monthly_sp is None:
        usual = 0 if rules.town else row.level
        row.monthly_sp = usual if defaults.monthly_sp is None else defaults.monthly_sp
    if row.skill is None:
        row.skill = min(Decimal(thrown(defaults.pistol_skill, "pistol skill", int(LEAST_SKILL))), MOST_SKILL)
    if row.max_health is None:
        row.max_health = code.full_health(trait, lambda throw: thrown(throw, "health", 1), rules)
    for name, column in code.traits.items():
        if not column.optional:
            trait(name)
    if rules.swords_fought:
        trait("strength")
        if row.expertise is None:
            row.expertise = Decimal(thrown(defaults.abilities, "expertise", 1))
    if rules.front and row.military_ability is None:
        row.military_ability = rolled_ability(row.slug, rules, dice)
    if row.health is None:
        row.health = row.max_health
    return row
