"""Who fires when: 36.9 and 36.11."""

import pytest

from processor.game.engarde.shot import LostShot
from tests.game.script import body, graze, limb, misfire, miss, shot
from tests.game.table import A, B, Table, man

# The table in the rules, for "him" against "the other": his lead in skill, their actions, who is first.
ADVANTAGE, NONE = ("2.00", "6"), ("0", "1.99")
CELLS = [
    (ADVANTAGE, "fire", "fire", "him"),
    (ADVANTAGE, "aim", "fire", "together"),
    (ADVANTAGE, "fire", "aim", "him"),
    (ADVANTAGE, "aim", "aim", "together"),
    (NONE, "fire", "fire", "together"),
    (NONE, "aim", "fire", "the other"),
    (NONE, "fire", "aim", "him"),
    (NONE, "aim", "aim", "together"),
]


@pytest.mark.parametrize(("him", "other"), [(A, B), (B, A)], ids=["challenger", "challenged"])
@pytest.mark.parametrize(
    ("lead", "his", "others", "first"), [(lead, *cell) for leads, *cell in CELLS for lead in leads]
)
def test_36_9_each_cell_of_the_firing_order_table(him, other, lead, his, others, first):
    table = Table(man(him, skill=f"{1.25 + float(lead):.2f}"), man(other, skill="1.25"))
    plans = {him: {"shots": his}, other: {"shots": others}}
    # Every shot is a body hit, so a man who fires second never fires at all.
    firers = {"him": [him], "the other": [other], "together": [A, B]}[first]
    month = table.duel(*map(body, firers), a=plans[A], b=plans[B])
    assert [each.by for each in month.shots] == firers
    assert {each.together for each in month.shots} == {first == "together"}


def with_advantage(*dice, **b):
    """A's skill of 3 moves his roll one place toward 5."""
    return Table(man(A, skill=3), man(B, **b)).duel(*dice)


@pytest.mark.parametrize(("roll", "hit"), [(5, "body"), (7, "limb")])
def test_36_9_a_body_or_limb_hit_costs_the_other_his_shot(roll, hit):
    month = with_advantage(shot(A, roll, 1))
    assert [each.hit for each in month.shots] == [hit]
    assert month.events(LostShot) == [LostShot(1, B, "fire")]


@pytest.mark.parametrize(
    ("opening", "hit"), [(shot(A, 8, 1), "graze"), (miss(A), "miss"), (misfire(A), "misfire")]
)
def test_36_9_anything_less_lets_him_reply(opening, hit):
    first, reply = with_advantage(opening, body(B)).shots
    assert (first.hit, reply.hit, reply.distracted) == (hit, "body", False)


def test_36_9_a_graze_that_kills_costs_him_his_shot():
    assert with_advantage(shot(A, 8, 1), max_health=10).verdict == (A, "death")


def test_36_9_shots_fired_together_both_land_even_from_a_dead_man():
    month = Table(man(B, max_health=10)).duel(body(A), limb(B, 3))
    assert (month[B].fate, month.health(A)["wound"]) == ("dead", -30)


@pytest.mark.parametrize("roll", [4, 5])
def test_36_11_either_of_an_aimers_numbers_is_a_body_hit(roll):
    month = Table().duel(miss(A), shot(B, roll, 1), b={"shots": "aim 4 5"})
    assert month.shots[1].hit == "body"


def test_36_11_an_aimer_hit_in_the_limb_loses_his_shot():
    assert Table().duel(limb(A), b={"shots": "aim 4 5"}).events(LostShot) == [LostShot(1, B, "aim")]


@pytest.mark.parametrize(("order", "kept", "hit"), [("aim 4 5", 4, "limb"), ("aim 5 4", 5, "body")])
def test_36_11_a_graze_leaves_an_aimer_only_his_first_number(order, kept, hit):
    his = Table().duel(graze(A), shot(B, 5, 1), b={"shots": order}).shots[1]
    assert (his.numbers, his.hit, his.distracted) == ((kept,), hit, True)


def test_36_11_a_graze_does_not_distract_when_they_fire_together():
    month = Table().duel(shot(A, 2, 1), shot(B, 5, 1), shots="aim 4 5")
    assert [(each.numbers, each.hit) for each in month.shots] == [((4, 5), "graze"), ((4, 5), "body")]


def test_36_11_the_distraction_is_over_by_the_next_exchange():
    dice = graze(A), miss(B), miss(A, exchange=2), shot(B, 5, 12, exchange=2)
    month = Table(man(A, max_health=100)).duel(*dice, terms="death", b={"shots": "aim 4 5"})
    assert [each.numbers for each in month.shots if each.by == B] == [(4,), (4, 5)]
