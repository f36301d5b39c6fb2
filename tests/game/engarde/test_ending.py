"""How a duel ends (36.1), and what it earns (36.15, 36.16)."""

from decimal import Decimal

import pytest

from processor.game.house_rules import Awards, SkillGains
from processor.game.plans import Threshold
from tests.game.script import body, graze, limb, misfire, miss
from tests.game.table import A, B, Table, man


@pytest.mark.parametrize(
    ("dice", "result", "winner"),
    [
        ((miss(A), miss(B)), "draw", None),
        ((misfire(A), misfire(B)), "draw", None),
        ((graze(A), miss(B)), "won", A),
        ((miss(A), graze(B)), "won", B),
        ((body(A, 12), graze(B)), "draw", None),
    ],
)
def test_36_1_first_shot_is_over_after_one_exchange(dice, result, winner):
    affair = Table().duel(*dice).affair
    assert (affair.result, affair.winner) == (result, winner)


@pytest.mark.parametrize(("reply", "winner"), [(miss, A), (graze, None)])
def test_36_1_to_blood_they_fire_until_someone_is_hit(reply, winner):
    dice = miss(A), misfire(B), graze(A, exchange=2), reply(B, exchange=2)
    assert Table().duel(*dice, terms="blood").verdict == (winner, "blood")


@pytest.mark.parametrize(
    ("limit", "second_wound"),
    [(None, 8), (Threshold(60, percent=True), 4), (Threshold(250, percent=False), 3)],
)
def test_36_1_a_man_surrenders_on_reaching_his_limit_and_not_before(limit, second_wound):
    # From 400: 120 off, then to 10 above his limit, then to the limit itself.
    wounds = enumerate([12, second_wound - 1, 1], 1)
    dice = [body(A, damage, exchange=n) | miss(B, exchange=n) for n, damage in wounds]
    assert Table().duel(*dice, terms="surrender", b={"surrender_at": limit}).verdict == (A, "surrender")


def test_36_1_only_a_man_wounded_in_this_duel_surrenders():
    dice = miss(A), miss(B), miss(A, exchange=2), graze(B, exchange=2)
    month = Table().duel(*dice, terms="surrender", surrender_at=Threshold(100, percent=True))
    assert month.verdict == (B, "surrender")


def test_36_1_two_surrenders_are_a_draw():
    table = Table(man(A, max_health=100), man(B, max_health=100))
    assert table.duel(body(A, 5), body(B, 9), terms="surrender").outcome == ("draw", "surrender")


def test_36_1_to_the_death_they_fire_on_until_endurance_is_gone():
    dice = body(A, 9), graze(B), graze(A, exchange=2), miss(B, exchange=2)
    month = Table(man(B, max_health=100)).duel(*dice, terms="death")
    assert (month.verdict, month[B].health, month[B].fate) == ((A, "death"), 0, "dead")


@pytest.mark.parametrize(("endurance", "fate", "winner"), [(120, "dead", A), (121, "alive", None)])
def test_any_terms_can_kill_and_a_death_comes_before_the_terms(endurance, fate, winner):
    month = Table(man(B, max_health=endurance)).duel(body(A, 12), graze(B))
    assert (month[B].fate, month.affair.winner) == (fate, winner)


def test_two_deaths_are_a_draw_that_earns_nothing():
    month = Table(man(A, max_health=10), man(B, max_health=10)).duel(body(A), body(B))
    assert (month.outcome, month.affair.dead) == (("draw", "death"), (A, B))
    assert month.sp(A) == month.sp(B) == {}


@pytest.mark.parametrize("terms", ["first shot", "blood", "surrender", "death"])
def test_when_both_flinch_the_seconds_call_a_draw(terms):
    month = Table().duel(terms=terms, shots="flinch")
    assert month.outcome == ("draw", "both flinched")
    assert month.sp(A) == month.sp(B) == {"flinched": -5}


def test_the_last_action_repeats_until_the_seconds_stop_it_after_fifty_exchanges():
    dice = [misfire(side, exchange=n) for n in range(1, 51) for side in (A, B)]
    month = Table().duel(*dice, terms="death", shots="fire 1, fire 2")
    assert month.outcome == ("draw", "stopped")
    assert [each.numbers for each in month.shots if each.by == A] == [(1,)] + [(2,)] * 49


def test_36_15_the_winner_gains_two_more_and_the_loser_comes_out_level():
    month = Table().duel(limb(A), miss(B))
    assert month.sp(A) == {"win": 2, "pistol_win": 2, "range": 6}
    assert month.sp(B) == {"loss": -1, "pistol_loss": 1}
    assert [(month[slug].won, month[slug].lost, month[slug].drawn) for slug in (A, B)] == [
        (1, 0, 0),
        (0, 1, 0),
    ]


def test_36_15_a_kill_is_worth_two_more_and_the_dead_get_nothing():
    month = Table(man(B, max_health=10)).duel(limb(A), miss(B))
    assert month.sp(A) == {"win": 2, "pistol_win": 2, "range": 6, "kill": 2}
    assert (month.sp(B), month[B].skill, month.cash(B)) == ({}, 1, {})


def test_36_15_a_draw_with_both_wounded_is_worth_one_each():
    month = Table().duel(graze(A), graze(B))
    assert month.sp(A) == month.sp(B) == {"bloody_draw": 1}
    assert (month[A].drawn, month[A].skill, month[B].skill) == (1, 1, 1)


def test_36_15_any_other_draw_is_worth_nothing():
    unhurt = Table().duel(miss(A), miss(B))
    assert unhurt.sp(A) == unhurt.sp(B) == {}
    one_hurt = Table().duel(graze(A), miss(B), terms="death", shots="fire, flinch")
    assert one_hurt.sp(A) == one_hurt.sp(B) == {"flinched": -5}


def test_a_house_rule_gives_the_ranges_sp_to_both():
    month = Table(range_sp_to="both").duel(limb(A), miss(B))
    assert month.sp(A)["range"] == month.sp(B)["range"] == 6


def test_36_16_the_winner_and_a_loser_who_fired_gain_skill():
    month = Table().duel(limb(A), miss(B))
    assert (month[A].skill, month[B].skill) == (Decimal("1.2"), Decimal("1.1"))


def test_36_16_a_misfire_or_a_lost_shot_is_not_a_shot_fired():
    assert Table().duel(limb(A), misfire(B))[B].skill == 1
    assert Table().duel(limb(A), b={"shots": "aim"})[B].skill == 1


def test_36_16_a_shot_in_an_earlier_exchange_counts():
    dice = miss(A), miss(B), limb(A, exchange=2), misfire(B, exchange=2)
    assert Table().duel(*dice, terms="blood")[B].skill == Decimal("1.1")


def test_36_16_skill_stops_at_ten():
    assert Table(man(A, skill="9.9")).duel(body(A))[A].skill == 10


def test_a_gm_can_change_the_awards_for_a_duel():
    awards = Awards(win=11, pistol_win=12, loss=-13, pistol_loss=14)
    month = Table(sp=awards, skill=SkillGains(Decimal("0.5"), Decimal("0.3"))).duel(limb(A), miss(B))
    assert month.sp(A) | month.sp(B) == {
        "win": 11,
        "pistol_win": 12,
        "range": 6,
        "loss": -13,
        "pistol_loss": 14,
    }
    assert (month[A].skill, month[B].skill) == (Decimal("1.5"), Decimal("1.3"))
