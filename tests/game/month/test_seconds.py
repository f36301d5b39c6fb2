"""Who serves as a second."""

from processor.game.month.challenges import Offered
from processor.game.month.seconds import CannotServe
from processor.game.orders import Orders
from tests.game.script import body, misfire, miss
from tests.game.table import A, B, C, D, Table, man, says

HARMLESS = [misfire(A), misfire(B)]
CHALLENGE = says(A, "challenge", B, terms="first shot", seconds=(C, D))
ACCEPT = says(B, "accept", A)


def offer(friend, *duellists):
    return Orders(friend, second_for=duellists)


def test_a_second_must_be_named_and_must_have_offered_to_that_duellist():
    month = Table().play(CHALLENGE, ACCEPT, offer(C, A), offer(D, B), dice=HARMLESS)
    assert month.affair.seconds == {A: (C,), B: ()}
    assert month.whys(A, CannotServe) == ["no_offer"]


def test_an_offer_counts_from_any_month_since_the_challenge_but_not_from_before():
    table = Table()
    assert table.play(offer(D, A)).notes(D, Offered) == [Offered(D, A, needed=False)]
    table.play(CHALLENGE, offer(C, A))
    assert table.play(ACCEPT, dice=HARMLESS).affair.seconds[A] == (C,)


def test_a_man_named_by_both_sides_serves_neither():
    month = Table().play(CHALLENGE, says(B, "accept", A, seconds=(C,)), offer(C, A, B), dice=HARMLESS)
    assert month.affair.seconds == {A: (), B: ()}
    assert month.whys(B, CannotServe) == ["both_sides"]


def test_a_man_cannot_second_his_own_opponent():
    challenge = says(A, "challenge", B, terms="first shot", seconds=(B,))
    month = Table().play(challenge, says(B, "accept", A, also={"second_for": (A,)}), dice=HARMLESS)
    assert month.affair.seconds[A] == ()


def test_a_second_killed_earlier_in_the_month_does_not_serve():
    table = Table(man(C, max_health=10))
    table.play(says(D, "challenge", C, paces=10))
    accept = says(C, "accept", D, paces=10, also={"second_for": (A,)})
    month = table.play(CHALLENGE, ACCEPT, accept, offer(D, A), dice=[body(D), miss(C), *HARMLESS])
    assert month.record.affairs[1].seconds[A] == (D,)
    assert month.whys(A, CannotServe) == ["gone"]
