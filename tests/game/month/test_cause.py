"""How Cause is gained, spent and lost."""

import pytest

from processor.game.month.month_end import CauseLapsed
from processor.game.orders import Orders
from processor.game.rulings import Grant
from tests.game.script import miss
from tests.game.table import A, B, C, Table, cause, says

HELD = {(A, B)}


def test_an_insult_is_public_and_gives_cause_from_next_month():
    table = Table()
    march = table.play(Orders(B, insult=A), says(A, "challenge", B))
    assert march.sp(A) == {"no_cause": -2}
    assert (march.news, march.causes) == ([("insult", B)], HELD)
    assert table.play(says(B, "refuse", A)).sp(B) == {"refused": -3}


def test_cause_is_against_one_character_and_runs_one_way():
    month = Table(causes=[cause(A, B), cause(C, A)]).play(says(A, "challenge", C))
    assert month.sp(A) == {"no_cause": -2}


def test_granted_cause_lasts_three_months_counting_the_first():
    table = Table()
    months = [table.play(causes=[Grant(A, B, "mistress")]), table.play(), table.play()]
    assert [month.causes for month in months] == [HELD, HELD, set()]
    assert months[2].notes(A, CauseLapsed)
    assert months[2].sp(A) == {}


def test_cause_from_an_insult_lasts_for_the_three_months_after_it():
    table = Table()
    table.play(Orders(B, insult=A))
    assert [table.play().causes for _ in range(3)] == [HELD, HELD, set()]


def test_a_fresh_cause_outlasts_an_old_one():
    table = Table(causes=[cause(A, B, since="1791-01")], lapsed_cause_cost=4)
    month = table.play(causes=[Grant(A, B, "regiment")])
    assert ([held.why for held in month.record.closing.causes], month.sp(A)) == (["regiment"], {})


def test_cause_does_not_lapse_while_an_affair_is_queued():
    table = Table(causes=[cause(A, B, since="1791-01")])
    assert table.play(says(A, "challenge", B)).causes == HELD
    assert table.play(says(B, "refuse", A)).sp(B) == {"refused": -3}


def test_a_house_rule_charges_for_letting_cause_lapse():
    assert Table(causes=[cause(A, B, since="1791-01")], lapsed_cause_cost=4).play().sp(A) == {
        "cause_lapsed": -4
    }


def test_a_duel_spends_the_cause_of_both_and_no_other():
    assert Table(causes=[cause(B, A), cause(A, C)]).duel(miss(A), miss(B)).causes == {(A, C)}


@pytest.mark.parametrize(
    ("order", "left"),
    [
        (says(B, "apologise", A), set()),
        (says(B, "refuse", A), {(B, A)}),
        (says(A, "withdraw", B), {(B, A)}),
    ],
    ids=["apology", "refusal", "withdrawal"],
)
def test_backing_out_spends_the_challengers_cause(order, left):
    table = Table(causes=[cause(A, B), cause(B, A)])
    table.play(says(A, "challenge", B))
    assert table.play(order).causes == left
