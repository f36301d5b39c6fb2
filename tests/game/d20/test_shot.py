"""Step 3: the attack, both wound tables, and disabilities."""

import pytest

from processor.game.house_rules import Field
from tests.game.script import attack, critical, light, quicker, wide
from tests.game.table import A, B, d20_table, man


def fire(roll, *characters, a=None, weapons=None, **rules):
    """A's shot at a man who holds his fire."""
    table = d20_table(*characters, **rules)
    return table.duel(quicker(A, B), roll, a=a, b={"shots": "hold", "weapons": weapons})


@pytest.mark.parametrize(
    ("dice", "hit"),
    [
        (attack(A, 9), "miss"),
        (attack(A, 10, 30, 1), "light"),
        (attack(A, 14, 30, 1), "light"),
        (attack(A, 15, 30, 1), "critical"),
        (attack(A, 19, 30, 1), "critical"),
    ],
)
def test_reaching_ac_is_a_light_wound_and_five_more_is_critical(dice, hit):
    assert fire(dice).shots[0].hit == hit


def test_a_natural_20_kills_whatever_the_odds_and_rolls_no_damage():
    month = fire(attack(A, 20), man(A, attack_bonus=-30))
    assert (month.shots[0].hit, month.shots[0].damage) == ("kill", None)
    assert (month[B].fate, month[B].health) == ("dead", -10)


def test_a_natural_1_misses_whatever_the_odds():
    assert fire(attack(A, 1), man(A, attack_bonus=30)).shots[0].hit == "miss"


@pytest.mark.parametrize(("score", "modifier"), [(3, -4), (9, -1), (10, 0), (11, 0), (12, 1), (18, 4)])
def test_dexterity_counts_in_attack_and_ac_rounded_down(score, modifier):
    his = fire(attack(A, 2), man(A, dexterity=score), man(B, dexterity=score)).shots[0]
    assert (his.total, his.ac) == (2 + modifier, 10 + modifier)


def test_attack_adds_half_the_skill_the_bonus_and_the_field():
    shooter = man(A, skill="7.9", attack_bonus=5)
    month = fire(attack(A, 2), shooter, a={"field": "the marsh"}, fields={"The Marsh": Field(-2)})
    assert month.shots[0].total == 2 + 3 + 5 - 2


# With 6 on the weapon's die: the row's ends, the place, the damage, and whether it disables.
ROWS = [
    (light, (1, 10), "gun", None, False),
    (light, (11, 25), "arm", 6, False),
    (light, (26, 50), "torso", 6, False),
    (light, (51, 75), "hand", 6, False),
    (light, (51, 75), "foot", 6, False),
    (light, (76, 95), "leg", 6, False),
    (light, (96, 100), "head", 3, False),
    (critical, (1, 10), "groin", 12, False),
    (critical, (11, 25), "arm", 9, True),
    (critical, (26, 50), "vitals", 12, False),
    (critical, (51, 75), "hand", 6, True),
    (critical, (51, 75), "foot", 6, True),
    (critical, (76, 95), "leg", 9, True),
    (critical, (96, 100), "head", None, False),
]


@pytest.mark.parametrize(
    ("hit", "d100", "place", "damage", "disables"),
    [(hit, end, *rest) for hit, ends, *rest in ROWS for end in ends],
)
def test_both_ends_of_every_row_of_the_wound_tables(hit, d100, place, damage, disables):
    month = fire(hit(A, d100, 6 if damage else None, place={"hand": 1, "foot": 2}.get(place)))
    assert (month.shots[0].place, month.shots[0].damage, month.die_for(A, "wound")) == (place, damage, 100)
    assert -month.health(B).get("wound", 0) == (damage or 0)
    assert month.shots[0].disarms == (place == "gun")
    assert month[B].disabilities == ((place,) if disables else ())
    assert month[B].alive != (hit is critical and place == "head")


@pytest.mark.parametrize(
    ("dice", "bonus", "damage"),
    [
        (light(A, 30, 4), 2, 6),
        (light(A, 30, 1), -5, 1),
        (light(A, 96, 3), 0, 1),
        (critical(A, 30, 4), 2, 12),
        (critical(A, 30, 1), -5, 2),
        (critical(A, 11, 1), -5, 4),
    ],
)
def test_damage_is_the_die_and_bonus_at_least_one_before_the_table_changes_it(dice, bonus, damage):
    assert fire(dice, man(A, damage_bonus=bonus)).health(B)["wound"] == -damage


@pytest.mark.parametrize(("weapons", "die"), [("pistols", 10), ("duelling pistols", 12)])
def test_each_pair_has_its_die(weapons, die):
    assert fire(light(A, 30, 1), man(B, weapons=(weapons,)), weapons=weapons).die_for(A, "damage") == die


@pytest.mark.parametrize(
    ("dice", "hit"), [(attack(A, 1, 30, 4), "light"), (wide(A), "miss"), (attack(A, 20), "miss")]
)
def test_firing_past_wounds_only_on_a_natural_1(dice, hit):
    assert fire(dice, a={"shots": "fire past"}).shots[0].hit == hit


@pytest.mark.parametrize(
    ("disabilities", "total", "ac"),
    [(("arm",), 0, 10), (("hand", "arm", "arm"), -4, 10), (("leg",), 2, 9), (("foot", "leg"), 2, 8)],
)
def test_each_disability_spoils_attack_or_ac(disabilities, total, ac):
    his = fire(wide(A), man(A, disabilities=disabilities), man(B, disabilities=disabilities)).shots[0]
    assert (his.total, his.ac) == (total, ac)


def test_a_disability_counts_from_the_end_of_the_exchange_and_in_later_duels():
    table = d20_table()
    assert table.duel(quicker(A, B), critical(A, 11, 1), attack(B, 9)).shots[1].total == 9
    assert table.duel(quicker(A, B), wide(A), attack(B, 9)).shots[1].total == 7


def test_a_man_has_only_two_arms_to_lose():
    month = fire(critical(A, 11, 1), man(B, disabilities=("arm", "arm")))
    assert month[B].disabilities == ("arm", "arm")
