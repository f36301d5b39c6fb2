"""Standing orders, NMR and absence."""

import pytest

from processor.game.characters import Standing
from processor.game.month.attendance import StaysAway
from processor.game.orders import Orders
from tests.game.script import misfire
from tests.game.table import APRIL, MAY, A, B, C, Table, actions, cause, man, says, weeks

PLAYERS = {A: 1, B: 2}
HARMLESS = [misfire(A), misfire(B)]
CHALLENGE = says(A, "challenge", B, terms="first shot")
STANDING = Standing(weeks("carouse"), "refuse", "death", actions("aim 3 4"))


def test_standing_orders_apply_at_once_and_last_through_other_orders_and_an_nmr():
    table = Table(players=PLAYERS)
    orders = Orders(
        A,
        standing_weeks=weeks("carouse"),
        standing_answer="refuse",
        standing_terms="death",
        standing_shots=actions("aim 3 4"),
    )
    for month in (table.play(orders), table.play(Orders(A)), table.play()):
        assert (month[A].standing, month.sp(A)) == (STANDING, {"activity": 1})


def test_standing_orders_can_be_ended():
    orders = Orders(A, standing_weeks=(), standing_answer="none", standing_terms="none", standing_shots=())
    assert Table(man(A, standing=STANDING)).play(orders)[A].standing == Standing()


def test_nmrs_are_counted_in_a_row_and_orders_that_name_only_the_character_end_the_run():
    table = Table(players=PLAYERS)
    months = [table.play(), table.play(), table.play(Orders(A)), table.play()]
    assert [month[A].nmr for month in months] == [1, 2, 0, 1]


@pytest.mark.parametrize(("players", "nmr"), [(PLAYERS, 0), ({}, 1)])
def test_the_gms_own_are_never_nmr_unless_nobody_has_a_player(players, nmr):
    assert Table(players=players).play()[C].nmr == nmr


@pytest.mark.parametrize(("missed", "dice", "result"), [(0, HARMLESS, "draw"), (1, [], "queued")])
def test_affairs_are_held_over_from_the_third_nmr(missed, dice, result):
    table = Table(man(B, nmr=missed), players=PLAYERS, causes=[cause(A, B)])
    table.play(CHALLENGE)
    assert table.play(Orders(A), dice=dice).affair.result == result


def test_absence_is_public_and_holds_his_affairs_with_no_nmr_up_to_and_including_its_month():
    table = Table(players=PLAYERS, causes=[cause(A, B)])
    assert table.play(CHALLENGE, Orders(B, away_until=MAY)).news == [("away", B)]
    for _ in (APRIL, MAY):
        month = table.play(Orders(A))
        assert (month.outcome, month[B].nmr) == (("queued", "absent"), 0)
        assert month.notes(B, StaysAway)[0].until == MAY
    june = table.play(Orders(A), dice=HARMLESS)
    assert (june.affair.result, june[B].nmr, june[B].away_until) == ("draw", 1, None)


def test_absence_ends_when_he_next_sends_orders():
    table = Table(players=PLAYERS, causes=[cause(A, B)])
    table.play(CHALLENGE, Orders(B, away_until=MAY))
    assert table.play(Orders(B), dice=HARMLESS).affair.result == "draw"


@pytest.mark.parametrize(
    ("answer", "dice", "result"), [("accept", HARMLESS, "draw"), ("apologise", [], "reconciled")]
)
def test_an_answer_given_while_the_affair_is_held_over_is_stored(answer, dice, result):
    table = Table(players=PLAYERS)
    challenge = says(A, "challenge", B, terms="first shot", also={"away_until": MAY})
    march = table.play(challenge, says(B, answer, A))
    assert (march.affair.why, march.affair.by, march.sp(B)) == ("absent", (A,), {})
    assert table.play(Orders(A), dice=dice).affair.result == result


def test_press_is_kept_for_the_gazette():
    assert Table().play(Orders(A, press="A word."), Orders(B)).record.press == {A: "A word."}
