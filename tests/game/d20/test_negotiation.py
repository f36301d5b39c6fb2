"""Step 1: weapons, the field, seconds, the doctor and their fees."""

import pytest

from processor.game.d20.negotiation import FieldTaken, Protest
from processor.game.house_rules import Field
from processor.game.month.seconds import CannotServe
from processor.game.orders import Orders
from tests.game.script import quicker, rolls, wide
from tests.game.table import A, B, C, D, cause, d20_table, man, says

FINE = "duelling pistols"


def meet(table, *others, dice=(), a=None, b=None):
    """Both hold their fire, so only the arrangements matter."""
    return table.play(
        says(A, "challenge", B, "hold", **a or {}),
        says(B, "accept", A, "hold", **b or {}),
        *others,
        dice=[quicker(A, B), *dice],
    )


def pleas(a, b):
    return [rolls(A, exchange=0, protest=a), rolls(B, exchange=0, protest=b)]


@pytest.mark.parametrize(("named", "used"), [(FINE, FINE), (None, "pistols")])
def test_the_challenged_chooses_the_weapons_or_else_they_are_the_weakest_owned(named, used):
    table = d20_table(man(B, weapons=(FINE,)), causes=[cause(A, B)])
    other = FINE if used == "pistols" else "pistols"
    assert meet(table, a={"weapons": other}, b={"weapons": named}).affair.weapons == used


def test_a_challenged_man_who_twice_chooses_a_pair_that_nobody_owns_has_refused():
    table = d20_table()
    assert table.duel(b={"weapons": FINE}).outcome == ("postponed", "weapons")
    month = table.play()
    assert (month.outcome, month.sp(B)) == (("refused", "weapons"), {"refused": -3})


def test_the_challenger_chooses_the_field():
    month = meet(d20_table(fields={"quay": Field(2)}), a={"field": "orchard"}, b={"field": "quay"})
    assert month.events(FieldTaken) == [FieldTaken(A, "orchard", 0)]


@pytest.mark.parametrize(("a", "b", "field"), [(10, 11, "quay"), (10, 10, "orchard"), (11, 10, "orchard")])
def test_a_protest_needs_the_higher_roll_and_hired_seconds_add_nothing(a, b, field):
    table = d20_table(man(A, charisma=3), man(B, charisma=18))
    month = meet(table, dice=pleas(a, b), a={"field": "orchard"}, b={"protest_field": "quay"})
    assert [taken.field for taken in month.events(FieldTaken)] == [field]


def test_the_first_second_pleads_with_his_charisma():
    table = d20_table(man(C, charisma=18), man(D, charisma=14))
    offers = Orders(C, second_for=(B,)), Orders(D, second_for=(B,))
    plan = {"protest_field": "quay", "seconds": (D, C)}
    month = meet(table, *offers, dice=pleas(11, 10), a={"field": "orchard"}, b=plan)
    assert month.events(Protest) == [Protest(B, "quay", 12, 11)]


def test_naming_the_same_field_is_no_protest():
    assert not meet(d20_table(), a={"field": "The Quay"}, b={"protest_field": "the quay"}).events(Protest)


def test_the_field_that_wins_changes_both_attacks():
    table = d20_table(fields={"orchard": Field(-3), "quay": Field(2)})
    dice = *pleas(1, 2), quicker(A, B), wide(A), wide(B)
    month = table.duel(*dice, a={"field": "orchard"}, b={"protest_field": "quay"})
    assert [each.total for each in month.shots] == [4, 4]


@pytest.mark.parametrize(
    ("plan", "fees"),
    [({}, 15), ({"seconds": (C,)}, 10), ({"doctor": D}, 5), ({"seconds": (C,), "doctor": D}, 0)],
)
def test_a_side_hires_the_second_and_doctor_that_it_lacks(plan, fees):
    month = meet(d20_table(), Orders(C, second_for=(A,)), Orders(D, second_for=(A,)), a=plan)
    assert (month[A].cash, month[B].cash) == (500 - fees, 485)
    assert month.affair.doctors.get(A) == plan.get("doctor")


@pytest.mark.parametrize(("doctor", "why"), [(C, "is_second"), (D, "no_offer")])
def test_a_doctor_must_have_offered_and_not_be_a_second(doctor, why):
    month = meet(d20_table(), Orders(C, second_for=(A,)), a={"seconds": (C,), "doctor": doctor})
    assert (month.whys(A, CannotServe), month.cash(A)) == ([why], {"hired": -10})


def test_a_side_may_spend_its_last_crown_on_the_fees_that_the_gm_set():
    assert meet(d20_table(man(A, cash=3), fees={"second": 1, "doctor": 2}))[A].cash == 0


@pytest.mark.parametrize(("poor", "rich", "result"), [(A, B, "withdrawn"), (B, A, "refused")])
def test_a_side_that_twice_cannot_pay_has_backed_out_and_nobody_pays(poor, rich, result):
    table = d20_table(man(poor, cash=14))
    first = table.duel()
    assert (first.outcome, first.affair.by) == (("postponed", "fees"), (poor,))
    second = table.play()
    assert (second.outcome, second[poor].sp) == ((result, "fees"), -3)
    assert (second[poor].cash, second[rich].cash) == (14, 500)


def test_each_side_is_allowed_its_own_first_failure_to_pay():
    table = d20_table(man(A, cash=14, income=1))
    table.duel()
    table.state.characters[B].cash = 0
    assert table.play().outcome == ("postponed", "fees")


def test_injury_then_weapons_then_fees_each_counted_on_its_own():
    table = d20_table(man(A, weapons=(), cash=50, health=200), man(B, weapons=()))
    assert table.duel().outcome == ("postponed", "injured")
    assert table.play().outcome == ("postponed", "weapons")
    assert table.play(Orders(A, buy=("pistols",))).outcome == ("postponed", "fees")
    assert table.play().outcome == ("withdrawn", "fees")
