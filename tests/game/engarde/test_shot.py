"""One shot: 36.3 to 36.6, 36.10, 36.12 and 36.13."""

import pytest

from processor.game.characters import Standing
from processor.game.house_rules import Awards, Range, Weapon
from tests.game.script import body, misfire, miss, rolls, shot
from tests.game.table import A, B, Table, actions, man


def fire(order, roll, damage=None, skill=1, paces=20):
    """A's shot. B is as skilled, so they fire together, and his pistol fails."""
    table = Table(man(A, skill=skill), man(B, skill=skill))
    return table.duel(shot(A, roll, damage), misfire(B), paces=paces, shots=order)


def test_36_3_the_exact_number_is_a_body_hit_for_d12():
    month = fire("fire 12", 12, damage=11)
    assert (month.shots[0].hit, month.die_for(A, "damage"), month.health(B)["wound"]) == ("body", 12, -110)


@pytest.mark.parametrize("roll", [11, 13])
def test_36_4_one_either_side_is_a_limb_hit_for_d8(roll):
    month = fire("fire 12", roll, damage=7)
    assert (month.shots[0].hit, month.die_for(A, "damage"), month.health(B)["wound"]) == ("limb", 8, -70)


@pytest.mark.parametrize("roll", [10, 14])
def test_36_5_two_away_is_a_graze_for_d4(roll):
    month = fire("fire 12", roll, damage=3)
    assert (month.shots[0].hit, month.die_for(A, "damage"), month.health(B)["wound"]) == ("graze", 4, -30)


@pytest.mark.parametrize(("order", "roll"), [("fire 12", 9), ("fire 12", 15), ("fire 1", 20), ("fire 20", 1)])
def test_36_5_three_away_is_a_miss_and_numbers_do_not_wrap(order, roll):
    month = fire(order, roll)
    assert month.shots[0].hit == "miss"
    assert month.health(B) == {}


def test_36_6_the_worked_example():
    his = fire("fire 12", 8, damage=1, skill=7).shots[0]
    assert (his.roll, his.adjusted, his.hit) == (8, 11, "limb")


@pytest.mark.parametrize(
    ("skill", "roll", "adjusted"),
    [("1.99", 10, 10), (2, 10, 11), ("7.99", 16, 13), (8, 16, 12), (10, 11, 12), (10, 13, 12), (10, 5, 10)],
)
def test_36_6_the_roll_moves_by_half_the_skill_rounded_down_and_never_past(skill, roll, adjusted):
    assert fire("fire 12", roll, damage=1, skill=skill).shots[0].adjusted == adjusted


@pytest.mark.parametrize(("roll", "adjusted", "hit"), [(9, 11, "limb"), (15, 13, "body"), (17, 15, "graze")])
def test_36_6_an_aimed_roll_moves_toward_the_nearer_number(roll, adjusted, hit):
    his = fire("aim 12 13", roll, damage=1, skill=4).shots[0]
    assert (his.adjusted, his.hit) == (adjusted, hit)


@pytest.mark.parametrize(
    ("order", "paces", "numbers"),
    [
        ("fire", 10, (5,)),
        ("fire", 30, (15,)),
        ("fire 10", 10, (10,)),
        ("fire 11", 10, (5,)),
        ("aim", 20, (10, 11)),
        ("aim 7", 20, (7, 8)),
        ("aim 20", 20, (20, 19)),
        ("aim 8 7", 20, (8, 7)),
        ("aim 10 9", 10, (10, 9)),
        ("aim 9 10", 10, (9, 10)),
        ("aim 10 11", 10, (10, 9)),
        ("aim 15 16", 10, (5, 6)),
    ],
)
def test_missing_numbers_and_those_beyond_the_die_are_supplied(order, paces, numbers):
    his = Table().duel(misfire(A), misfire(B), paces=paces, shots=order).shots[0]
    assert his.numbers == numbers
    # The letter tells him of the change by comparing the two.
    assert his.ordered == actions(order)[0].numbers


def test_standing_shots_serve_when_the_plan_has_none():
    standing = Standing(shots=actions("fire 2"))
    table = Table(man(A, standing=standing), man(B, standing=standing))
    month = table.duel(misfire(A), misfire(B), b={"shots": "fire 9"})
    assert [each.numbers for each in month.shots] == [(2,), (9,)]


def test_36_10_a_flincher_does_not_fire_and_loses_his_social_level_each_time():
    dice = miss(A), miss(A, exchange=2), body(A, exchange=3)
    month = Table(man(B, level=7)).duel(*dice, terms="blood", b={"shots": "flinch"})
    assert month.sp(B)["flinched"] == -21
    assert [(each.action, each.hit) for each in month.shots if each.by == B] == [("flinch", None)] * 3
    assert month[B].skill == 1


@pytest.mark.parametrize(("roll", "damage", "hit"), [(5, 1, "body"), (4, None, "miss"), (7, None, "miss")])
def test_36_10_only_the_exact_number_hits_a_flincher(roll, damage, hit):
    month = Table().duel(shot(A, roll, damage), b={"shots": "flinch"})
    assert [each.hit for each in month.shots if each.by == A] == [hit]


@pytest.mark.parametrize(
    ("rule", "roll", "winner"), [("adjusted roll", 7, A), ("natural roll", 7, None), ("natural roll", 5, A)]
)
def test_36_10_a_house_rule_says_which_roll_hits_a_flincher(rule, roll, winner):
    table = Table(man(A, skill=4), flincher_hit_by=rule)
    assert table.duel(shot(A, roll, 1 if winner else None), b={"shots": "flinch"}).affair.winner == winner


def test_36_10_a_flinch_protects_for_that_exchange_only():
    dice = shot(A, 4), shot(A, 4, 1, exchange=2), miss(B, exchange=2)
    month = Table().duel(*dice, terms="blood", b={"shots": "flinch, fire"})
    assert [each.hit for each in month.shots if each.by == A] == ["miss", "limb"]


def test_36_12_a_d6_is_rolled_before_the_roll_to_hit():
    rolled = [(roll.label.split("/", 2)[2], roll.sides) for roll in fire("fire 12", 1).record.rolls]
    assert rolled[:2] == [(f"{A}/misfire", 6), (f"{A}/hit", 20)]


def test_36_13_a_one_is_a_misfire_and_the_shot_is_lost():
    his = Table().duel(misfire(A), miss(B)).shots[0]
    assert (his.hit, his.roll) == ("misfire", None)


@pytest.mark.parametrize("face", [2, 3, 4, 5, 6])
def test_36_13_any_other_face_fires(face):
    assert Table().duel(rolls(A, misfire=face, hit=5, damage=1), miss(B)).affair.winner == A


def test_a_gm_can_add_a_weapon_and_a_range():
    table = Table(
        man(A, weapons=("rifles",)), weapons={"rifles": Weapon(300, 25)}, ranges={50: Range(100, 9)}
    )
    month = table.duel(shot(A, 25, 2), misfire(B), paces=50)
    assert (month.die_for(A, "hit"), month.health(B)["wound"], month.sp(A)["range"]) == (100, -50, 9)


def test_a_gm_can_change_the_cost_of_flinching():
    assert Table(sp=Awards(flinch_per_sl=3)).duel(shots="flinch").sp(A) == {"flinched": -15}
