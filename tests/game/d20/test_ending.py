"""Each way for a d20 duel to end."""

import pytest

from tests.game.script import attack, critical, light, quicker, wide
from tests.game.table import A, B, d20_table, man


def duel(*dice, hit_points=20, **plans):
    """A is the quicker in the first exchange, and they fight to the death unless the test says otherwise."""
    table = d20_table(man(A, max_health=20), man(B, max_health=hit_points))
    return table.duel(quicker(A, B), *dice, **{"terms": "death"} | plans)


def test_whoever_runs_loses_the_duel_and_his_social_level():
    month = duel(a={"shots": "run"})
    assert month.verdict == (B, "ran")
    assert month.sp(A) == {"ran": -5, "loss": -1, "pistol_loss": 1}
    assert month.sp(B) == {"win": 2, "pistol_win": 2}


def test_when_both_mean_to_run_only_the_quicker_gets_to():
    month = duel(shots="run")
    assert month.verdict == (B, "ran")
    assert "ran" not in month.sp(B)


def test_a_man_disarmed_does_not_get_to_run():
    month = duel(light(A, 1), terms="first shot", b={"shots": "run"})
    assert (month.affair.result, month.sp(B)) == ("draw", {})


def test_the_survivor_wins_and_the_range_earns_nothing():
    month = duel(critical(A, 100))
    assert (month.verdict, month.affair.paces) == ((A, "death"), 10)
    assert month.sp(A) == {"win": 2, "pistol_win": 2, "kill": 2}


@pytest.mark.parametrize(
    ("hit_points", "ending"), [(10, "death"), (11, "incapacitated"), (20, "incapacitated")]
)
def test_nought_incapacitates_and_minus_ten_kills(hit_points, ending):
    month = duel(critical(A, 30, 10), hit_points=hit_points)
    assert month.verdict == (A, ending)
    assert month[B].alive == (ending != "death")
    assert month.shots[0].fatal == (ending == "death")


def test_the_doctor_stops_a_man_at_a_quarter_of_his_hit_points_and_not_before():
    dice = critical(A, 30, 7), wide(B), quicker(A, B, exchange=2), light(A, 30, 1, exchange=2)
    assert duel(*dice, wide(B, exchange=2)).verdict == (A, "doctor")


def test_the_doctor_stops_a_man_disabled_in_this_duel():
    assert duel(critical(A, 60, 1, place=1), wide(B)).verdict == (A, "doctor")


def test_the_doctor_does_not_stop_a_man_for_old_hurts():
    table = d20_table(man(B, max_health=20, health=5, disabilities=("arm",)))
    dice = quicker(A, B), wide(A), wide(B), quicker(B, A, exchange=2), attack(B, 20, exchange=2)
    assert table.duel(*dice, terms="death", also={"fight_when_injured": True}).verdict == (B, "death")


def test_one_disabled_and_the_other_incapacitated_is_a_draw():
    month = duel(critical(A, 11, 1), critical(B, 30, 10))
    assert month.affair.result == "draw"
    assert month.sp(A) == month.sp(B) == {"bloody_draw": 1}


@pytest.mark.parametrize(
    ("a", "b"), [("hold", "hold"), ("fire in the air", "hold"), ("hold", "fire in the air")]
)
def test_if_neither_fires_at_the_other_it_is_a_draw(a, b):
    assert duel(a={"shots": a}, b={"shots": b}).outcome == ("draw", "satisfied")


def test_firing_past_appears_to_be_firing_so_the_duel_goes_on():
    month = duel(wide(A), quicker(A, B, exchange=2), a={"shots": "fire past, hold"}, b={"shots": "hold"})
    assert (month.outcome, month.shots[-1].exchange) == (("draw", "satisfied"), 2)


@pytest.mark.parametrize(
    ("dice", "winner"),
    [
        ((wide(A), wide(B)), None),
        ((light(A, 30, 1), wide(B)), A),
        ((wide(A), light(B, 30, 1)), B),
        ((light(A, 30, 1), light(B, 30, 1)), None),
    ],
)
def test_the_challengers_first_shot_ends_it_whatever_the_other_wants(dice, winner):
    assert duel(*dice, a={"terms": "first shot"}).affair.winner == winner


def test_by_default_the_challenger_is_satisfied_by_blood():
    dice = wide(A), wide(B), quicker(A, B, exchange=2), light(A, 30, 1, exchange=2), wide(B, exchange=2)
    assert duel(*dice, a={"terms": None}, b={"terms": "first shot"}).verdict == (A, "blood")


@pytest.mark.parametrize("terms", ["death", "surrender"])
def test_a_challenger_who_wants_more_is_not_satisfied_by_a_wound(terms):
    dice = light(A, 30, 10), wide(B), quicker(B, A, exchange=2), attack(B, 20, exchange=2)
    assert duel(*dice, a={"terms": terms}, b={"terms": "first shot"}).verdict == (B, "death")


def test_the_seconds_stop_it_after_fifty_exchanges():
    later = [quicker(A, B, exchange=n) for n in range(2, 51)]
    shots = [wide(side, exchange=n) for n in range(1, 51) for side in (A, B)]
    assert duel(*later, *shots).outcome == ("draw", "stopped")


def test_the_duels_doctor_treats_any_wound_at_no_further_cost():
    month = duel(light(A, 96, 10), wide(B), terms="blood")
    assert (month.health(B)["wound"], month.health(B)["treated"]) == (-7, 3)
    assert month.cash(B) == {"hired": -15}


@pytest.mark.parametrize("hit_points", [0, -9])
def test_the_incapacitated_cannot_fight_even_if_they_would(hit_points):
    month = d20_table(man(B, max_health=20, health=hit_points)).duel(also={"fight_when_injured": True})
    assert (month.outcome, month[B].alive) == (("postponed", "injured"), True)
