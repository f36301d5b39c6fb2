"""Step 2: payments and purchases."""

import pytest

from processor.game.month.forecast import forecast
from processor.game.month.premonthly import Paid, PurchaseSkipped, Received
from processor.game.orders import Orders, Payment
from processor.game.turn.directory import Directory
from tests.game.table import A, B, C, D, Table, man, says, weeks


def test_a_payment_moves_cash_and_both_are_told():
    month = Table().play(Orders(A, pay=(Payment(500, B),)))
    assert (month.cash(A), month.cash(B)) == ({"paid": -500}, {"received": 500})
    assert month.notes(A, Paid)[0].amount == month.notes(B, Received)[0].amount == 500


def test_a_payment_that_he_cannot_make_in_full_is_skipped_and_the_next_is_tried():
    month = Table().play(Orders(A, pay=(Payment(300, B), Payment(201, C), Payment(200, D))))
    assert [month[slug].cash for slug in (A, B, C, D)] == [0, 800, 500, 700]
    assert month.whys(A) == ["cash"]


@pytest.mark.parametrize("giver", [A, D], ids=["earlier by name", "later by name"])
def test_money_received_cannot_be_passed_on_in_the_same_month(giver):
    orders = Orders(giver, pay=(Payment(100, B),)), Orders(B, pay=(Payment(100, C),))
    month = Table(man(B, cash=0)).play(*orders)
    assert (month[B].cash, month[C].cash, month.whys(B)) == (100, 500, ["cash"])


def test_money_received_can_be_spent_on_a_purchase():
    month = Table(man(A, cash=0, weapons=())).play(
        Orders(A, buy=("pistols",)), Orders(D, pay=(Payment(50, A),))
    )
    assert (month[A].weapons, month[A].cash) == (("pistols",), 0)


def test_payments_come_before_purchases():
    month = Table().play(Orders(A, pay=(Payment(401, B),), buy=("duelling pistols",)))
    assert (month[A].cash, month[A].weapons, month.whys(A, PurchaseSkipped)) == (99, ("pistols",), ["cash"])


def test_a_pair_that_he_owns_is_not_bought_again():
    month = Table().play(Orders(A, buy=("pistols",)))
    assert (month.cash(A), month.whys(A, PurchaseSkipped)) == ({}, ["owned"])


@pytest.mark.parametrize(
    ("fate", "players", "why"),
    [("alive", {A: 1, B: 1}, "same_player"), ("dead", None, "gone"), ("retired", None, "gone")],
)
def test_there_are_no_dealings_with_the_departed_or_with_ones_own_other_character(fate, players, why):
    orders = says(A, "challenge", B, also={"pay": (Payment(5, B),), "insult": B})
    month = Table(man(B, fate=fate), players=players).play(orders)
    assert month.whys(A) == [why] * 3
    assert (month.record.ledger, month.results, month.causes) == ([], [], set())


def test_the_gms_own_characters_may_deal_with_each_other():
    assert Table(players={C: 1}).play(Orders(A, pay=(Payment(5, B),)))[B].cash == 505


def test_a_forecast_adds_up_one_players_month():
    table = Table(man(A, cash=130, income=40), society=True)
    orders = Orders(A, pay=(Payment(5, B),), buy=("duelling pistols",), weeks=weeks("practice", "practice"))
    ahead = forecast(Directory(table.state, table.rules, {A: 1}), orders)
    assert [line.amount for line in ahead.cash] == [-5, -100, -25, 40, -10]
    assert (ahead.opening_cash, ahead.closing_cash) == (130, 30)
    assert [(doubt.about, doubt.event.why) for doubt in ahead.doubts] == [("week 2", "cash")]
