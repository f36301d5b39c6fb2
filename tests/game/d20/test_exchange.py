"""Step 2: initiative, declarations and reactions, and what a bystander sees of them."""

from decimal import Decimal

import pytest

from processor.game.codes import CODES
from processor.game.d20.duel import Initiative, LostShot
from tests.game.script import attack, cheats, critical, light, quicker, rolls, wide
from tests.game.table import A, B, d20_table, man

D20 = CODES["d20"]


def deeds(month):
    return [(each.by, each.action) for each in month.shots]


def seen(month):
    return [sight for event in month.affair.events if (sight := D20.seen(event))]


@pytest.mark.parametrize(
    ("figures", "a", "b", "first"),
    [
        ({}, 11, 10, A),
        ({}, 10, 11, B),
        ({"dexterity": 14}, 11, 10, B),
        ({"initiative_bonus": 2}, 11, 10, B),
        ({"initiative_bonus": 2}, 13, 10, A),
        pytest.param({"dexterity": 11}, 10, 10, B, id="tie to the higher dexterity"),
        pytest.param({"dexterity": 9}, 10, 11, A, id="tie against the lower dexterity"),
    ],
)
def test_the_winner_of_initiative_acts_first(figures, a, b, first):
    month = d20_table(man(B, **figures)).duel(rolls(A, initiative=a), rolls(B, initiative=b), shots="hold")
    assert month.shots[0].by == first
    assert [throw.by for throw in month.events(Initiative) if throw.won] == [first]


def test_a_tie_between_equals_is_rolled_again_until_it_is_broken():
    a = rolls(A, initiative=7, initiative_2=12, initiative_3=3)
    b = rolls(B, initiative=7, initiative_2=12, initiative_3=4)
    assert deeds(d20_table().duel(a, b, shots="hold")) == [(B, "hold"), (A, "hold")]


def test_initiative_is_rolled_for_each_exchange():
    dice = quicker(A, B), wide(A), wide(B), quicker(B, A, exchange=2)
    month = d20_table().duel(*dice, terms="blood", shots="fire, hold")
    assert [by for by, _ in deeds(month)] == [A, B, B, A]


def test_the_winner_changes_his_action_on_seeing_the_declaration():
    reactions = {"if_opponent": (("run", "hold"), ("fire in the air", "fire in the air"))}
    month = d20_table().duel(quicker(A, B), a=reactions, b={"shots": "fire in the air"})
    assert deeds(month) == [(A, "fire in the air"), (B, "fire in the air")]
    assert month.shots[0].reacted


def test_the_loser_has_declared_and_cannot_react():
    month = d20_table().duel(
        quicker(B, A), wide(A), a={"if_opponent": (("hold", "hold"),)}, b={"shots": "hold"}
    )
    assert deeds(month) == [(B, "hold"), (A, "fire")]


def test_a_declared_fire_past_draws_the_reaction_to_fire():
    reactions = {"if_opponent": (("fire past", "run"), ("fire", "hold"))}
    month = d20_table().duel(quicker(A, B), wide(B), a=reactions, b={"shots": "fire past"})
    assert deeds(month) == [(A, "hold"), (B, "fire past")]


@pytest.mark.parametrize(
    ("opening", "plan"),
    [(attack(A, 20), None), (light(A, 30, 10), None), (light(A, 1), None), ({}, {"shots": "run"})],
    ids=["dead", "incapacitated", "disarmed", "the winner ran"],
)
def test_what_stops_the_loser_from_acting(opening, plan):
    month = d20_table(man(B, max_health=10)).duel(quicker(A, B), opening, a=plan)
    assert month.events(LostShot) == [LostShot(1, B, "fire")]


def test_a_loser_with_one_hit_point_and_a_shattered_arm_still_fires():
    month = d20_table(man(B, max_health=10)).duel(quicker(A, B), critical(A, 11, 6), attack(B, 20))
    assert month.verdict == (B, "death")


def test_a_gun_hit_is_no_wound_and_disarms_only_until_the_next_exchange():
    dice = quicker(A, B), light(A, 10), quicker(B, A, exchange=2), attack(B, 20, exchange=2)
    assert d20_table().duel(*dice, terms="blood").verdict == (B, "death")


@pytest.mark.parametrize("part", ["leg", "foot"])
def test_a_lame_man_holds_when_he_meant_to_run_and_is_seen_to(part):
    reactions = {"if_opponent": (("hold", "fire in the air"),)}
    month = d20_table(man(B, disabilities=(part,))).duel(quicker(A, B), a=reactions, b={"shots": "run"})
    assert deeds(month) == [(A, "fire in the air"), (B, "hold")]
    assert month.sp(B) == {}


def test_a_man_shot_in_the_leg_can_still_run_in_that_exchange():
    assert d20_table().duel(quicker(A, B), critical(A, 80, 1), b={"shots": "run"}).verdict == (A, "ran")


@pytest.mark.parametrize(
    ("action", "dice", "skill"),
    [("fire", wide(B), "1.1"), ("fire past", wide(B), 1), ("fire in the air", {}, 1), ("hold", {}, 1)],
)
def test_only_fire_counts_as_a_shot_fired(action, dice, skill):
    assert d20_table().duel(quicker(A, B), light(A, 30, 1), dice, b={"shots": action})[B].skill == Decimal(
        skill
    )


@pytest.mark.parametrize(
    "dice", [(wide(A), wide(B)), (light(A, 1),)], ids=["a harmless shot", "a shot that he never fired"]
)
def test_fire_past_looks_like_fire_to_a_bystander_and_to_the_opponent(dice):
    honest, feigned = (
        d20_table().duel(quicker(A, B), *dice, b={"shots": action}) for action in ("fire", "fire past")
    )
    assert honest.affair.events != feigned.affair.events
    assert seen(honest) == seen(feigned)
    known = [[D20.known_to(event, A) for event in month.affair.events] for month in (honest, feigned)]
    assert known[0] == known[1]


@pytest.mark.parametrize("cheat", ["tamper", "armour", "bribe"])
@pytest.mark.parametrize("roll", [10, 11], ids=["failed", "worked"])
def test_an_uncaught_cheat_shows_neither_to_a_bystander_nor_to_the_opponent(cheat, roll):
    dice = quicker(A, B), wide(A), wide(B)
    fair, foul = d20_table().duel(*dice), d20_table().duel(cheats(A, roll), *dice, a={"cheat": cheat})
    assert seen(fair) == seen(foul)
    known = [
        [his for event in month.affair.events if (his := D20.known_to(event, B))] for month in (fair, foul)
    ]
    assert known[0] == known[1]
