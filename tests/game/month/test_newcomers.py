"""What a blank in the roster becomes."""

from decimal import Decimal

import pytest
from msgspec.structs import replace

from processor.game.characters import RosterRow
from processor.game.codes import CODES
from processor.game.dice import Throw
from processor.game.house_rules import Defaults
from processor.game.month.newcomers import filled_in


class Loaded:
    def __init__(self, highest):
        self.highest = highest

    def draw(self, label, sides):
        return sides if self.highest else 1


def filled(code, highest=True, defaults=None, **given):
    rules = CODES[code].house_rules
    rules = replace(rules, defaults=defaults or rules.defaults)
    return filled_in(RosterRow("ames", "Ames", **given), CODES[code], rules, Loaded(highest))


@pytest.mark.parametrize(("highest", "level", "skill", "endurance"), [(False, 2, 1, 9), (True, 7, 4, 324)])
def test_a_blank_engarde_row(highest, level, skill, endurance):
    row = filled("engarde", highest)
    assert (row.level, row.monthly_sp, row.cash, row.income) == (level, level, 250, 50)
    assert (row.skill, row.max_health, row.health) == (skill, endurance, endurance)
    assert isinstance(row.skill, Decimal)


@pytest.mark.parametrize(("highest", "score"), [(False, 3), (True, 18)])
def test_a_blank_d20_row(highest, score):
    row = filled("d20", highest)
    assert (row.skill, row.max_health, row.health) == (1, 20, 20)
    abilities = dict.fromkeys(["dexterity", "charisma", "wisdom"], score)
    assert row.traits == abilities | dict.fromkeys(["attack_bonus", "damage_bonus", "initiative_bonus"], 0)


def test_what_the_gm_wrote_is_kept_even_when_it_is_zero():
    row = filled("engarde", level=9, cash=0, income=0, monthly_sp=0, max_health=77, health=30)
    assert (row.level, row.cash, row.income, row.monthly_sp, row.max_health, row.health) == (
        9,
        0,
        0,
        0,
        77,
        30,
    )
    assert row.traits == {}


def test_a_given_strength_is_multiplied_by_a_rolled_constitution():
    assert filled("engarde", traits={"strength": 10}).max_health == 180


def test_a_gm_can_change_the_defaults_but_not_break_the_ranges():
    defaults = Defaults(Throw(1, 6, -9), cash=Throw(2, 10, 5), monthly_sp=3, pistol_skill=Throw(3, 6))
    row = filled("engarde", defaults=defaults)
    assert (row.level, row.cash, row.monthly_sp, row.skill) == (1, 25, 3, 10)


@pytest.mark.parametrize(("code", "on"), [("engarde", True), ("d20", False)])
def test_society_and_published_dice_are_on_by_default_only_in_engarde(code, on):
    rules = CODES[code].house_rules
    assert (rules.society, rules.publish_dice) == (on, on)
