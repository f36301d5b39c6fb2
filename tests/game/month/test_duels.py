"""Step 4: the order of duels, and those that are put off."""

import pytest

from processor.game.orders import Orders
from tests.game.script import body, graze, misfire, miss, shot
from tests.game.table import A, B, C, D, Table, cause, man, says, weeks

QUICK = {"paces": 10, "terms": "first shot"}
FINE = "duelling pistols"


def agreed(challenger, opponent, also=None):
    return says(challenger, "challenge", opponent, also=also, **QUICK), says(
        opponent, "accept", challenger, **QUICK
    )


def harmless(one, other):
    return misfire(one, at=other) | misfire(other, at=one)


def test_duels_go_oldest_first_then_by_challenger_then_by_opponent():
    table = Table()
    table.play(says(D, "challenge", C, **QUICK))
    order = [(D, C), (A, B), (A, D), (B, C), (C, A)]
    orders = [each for pair in reversed(order[1:]) for each in agreed(*pair)]
    month = table.play(*orders, says(C, "accept", D), dice=[harmless(*pair) for pair in order])
    assert month.results == [(*pair, "draw") for pair in order]


def test_skill_won_in_one_duel_counts_in_the_next():
    dice = body(A, at=B), miss(B), shot(A, 6, 1, at=C), miss(C)
    month = Table(man(A, skill="1.8")).play(*agreed(A, B), *agreed(A, C), dice=dice)
    assert month.record.affairs[1].events[0].adjusted == 5


def test_a_duel_uses_up_no_week():
    month = Table().duel(harmless(A, B), also={"weeks": weeks(*["carouse"] * 4)})
    assert month.sp(A) == {"activity": 4}


def test_36_7_even_a_graze_puts_off_his_other_duels_until_next_month():
    table = Table(causes=[cause(A, C)])
    march = table.play(*agreed(A, B), *agreed(A, C), dice=[miss(A), graze(B)])
    put_off = march.record.affairs[1]
    assert (put_off.result, put_off.why, put_off.by) == ("postponed", "injured", (A,))
    assert march.sp(C) == {}
    assert table.play(dice=[harmless(A, C)]).results == [(A, C, "draw")]


def test_36_7_he_may_fight_on_and_then_his_wounds_count():
    dice = miss(A, at=B), graze(B, 3), miss(A, at=C), graze(C, 1)
    month = Table(man(A, max_health=40)).play(
        *agreed(A, B, {"fight_when_injured": True}), *agreed(A, C), dice=dice
    )
    assert month.record.affairs[1].dead == (A,)


@pytest.mark.parametrize(
    ("health", "dice", "result"), [(200, {}, "postponed"), (201, harmless(A, B), "draw")]
)
def test_a_man_at_half_health_is_injured(health, dice, result):
    assert Table(man(B, health=health)).duel(dice).affair.result == result


@pytest.mark.parametrize(
    ("order", "result"), [(says(B, "refuse", A), "refused"), (says(A, "withdraw", B), "withdrawn")]
)
def test_the_injured_back_out_at_no_cost_though_the_cause_is_spent(order, result):
    table = Table(causes=[cause(A, B)])
    table.play(says(A, "challenge", B))
    table.state.characters[order.character].health = 200
    month = table.play(order)
    assert (month.outcome, month.sp(A), month.sp(B), month.causes) == ((result, "injured"), {}, {}, set())


def test_being_put_off_for_injury_never_counts_as_backing_out():
    table = Table(man(B, health=200))
    table.duel()
    for _ in range(3):
        table.state.characters[B].health = 200
        assert table.play().outcome == ("postponed", "injured")


@pytest.mark.parametrize(
    ("causes", "result", "sp"),
    [
        ([cause(A, B)], "withdrawn", {"withdrew": -3}),
        ([cause(B, A)], "refused", {}),
        ([cause(A, B), cause(B, A)], "lapsed", {}),
        ([], "lapsed", {}),
    ],
)
def test_weapons_wanting_twice_count_against_whoever_chose_them(causes, result, sp):
    table = Table(causes=causes)
    march = table.play(says(A, "challenge", B, weapons=FINE), says(B, "accept", A, weapons=FINE))
    assert (march.outcome, march.affair.weapons) == (("postponed", "weapons"), FINE)
    april = table.play()
    assert (april.outcome, april.sp(A), april.sp(B)) == ((result, "weapons"), sp, {})
    assert april.record.closing.affairs == []


def test_a_duel_put_off_for_weapons_is_fought_once_either_buys_a_pair():
    table = Table(man(A, weapons=()), man(B, weapons=()))
    assert table.duel().outcome == ("postponed", "weapons")
    assert table.play(Orders(B, buy=(FINE,)), dice=[harmless(A, B)]).affair.weapons == FINE


def test_a_death_ends_his_other_affairs_whether_they_stood_before_or_after():
    table = Table(man(B, max_health=10), causes=[cause(A, B), cause(D, B)], lapsed_cause_cost=4)
    month = table.play(says(A, "challenge", B), *agreed(C, B), *agreed(D, B), dice=[body(C), miss(B)])
    assert sorted(month.results) == [(A, B, "lapsed"), (C, B, "won"), (D, B, "lapsed")]
    assert (month.sp(A), month.sp(D), month.causes, month.record.closing.affairs) == ({}, {}, set(), [])
