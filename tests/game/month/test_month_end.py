"""Step 6: income, upkeep, Social Level and the standings."""

import pytest

from processor.game.month.month_end import LivedConspicuously, LivedPlainly, UpkeepUnpaid
from processor.game.orders import Orders
from processor.game.rulings import Adjustment
from tests.game.table import A, B, C, D, Table, man, weeks


def month_of(conspicuous=False, **figures):
    table = Table(man(A, **{"monthly_sp": 5} | figures), society=True)
    return table.play(Orders(A, conspicuous=conspicuous))


def test_a_quiet_month_keeps_his_level_and_income_comes_in_time_for_upkeep():
    month = month_of(cash=0, income=10)
    assert (month.cash(A), month.sp(A)) == ({"income": 10, "upkeep": -10}, {"monthly_sp": 5})
    assert month[A].level == 5


@pytest.mark.parametrize(
    ("sp", "level", "news"),
    [(-20, 4, "fell"), (4, 4, "fell"), (17, 5, None), (18, 6, "rose"), (99, 6, "rose")],
)
def test_the_months_sp_move_his_level_by_one_at_most(sp, level, news):
    month = month_of(monthly_sp=sp)
    assert (month[A].level, month.cash(A)) == (level, {"upkeep": -10})
    assert [kind for kind, slug in month.news if slug == A] == ([news] if news else [])


def test_nobody_falls_below_level_one():
    month = month_of(level=1, monthly_sp=0, cash=0)
    assert month[A].level == 1
    assert ("fell", A) not in month.news


@pytest.mark.parametrize("sp", [0, 5, 99])
def test_unpaid_upkeep_takes_what_there_is_and_costs_one_level_whatever_his_sp(sp):
    month = month_of(cash=9, monthly_sp=sp)
    assert (month[A].cash, month[A].level) == (0, 4)
    assert month.notes(A, UpkeepUnpaid)


def test_conspicuous_living_costs_three_times_his_level_and_its_point_counts():
    month = month_of(conspicuous=True, cash=15, monthly_sp=17)
    assert (month[A].cash, month[A].sp, month[A].level) == (0, 18, 6)
    assert month.notes(A, LivedConspicuously)


def test_a_man_who_cannot_afford_to_be_conspicuous_pays_plain_upkeep():
    month = month_of(conspicuous=True, cash=14)
    assert (month[A].cash, month[A].sp, month[A].level) == (4, 5, 5)
    assert month.whys(A, LivedPlainly) == ["cash"]


def test_a_gm_can_change_upkeep():
    table = Table(society=True, fees={"upkeep_per_sl": 4, "conspicuous_per_sl": 10})
    month = table.play(Orders(B, conspicuous=True))
    assert (month[A].cash, month[B].cash) == (480, 450)


def test_without_society_there_is_income_but_no_monthly_sp_upkeep_or_change_of_level():
    table = Table(man(A, income=50, monthly_sp=5), society=False)
    month = table.play(Orders(A, conspicuous=True), adjust=[Adjustment(B, "sp", 99, "A hero")])
    assert (month.cash(A), month.sp(A), month[A].level, month[B].level) == ({"income": 50}, {}, 5, 5)
    assert month.whys(A, LivedPlainly) == ["unknown"]


def test_sp_start_from_nought_each_month_and_add_to_the_lifetime_total():
    table = Table(man(A, monthly_sp=6), society=True)
    table.play(Orders(A, weeks=weeks("carouse")))
    april = table.play()
    assert (april.record.opening[A].sp, april[A].sp, april[A].lifetime_sp) == (0, 6, 13)


def test_the_standings_go_by_level_then_sp_and_equals_share_a_place():
    table = Table(man(D, level=6), man("eyre", level=9, fate="dead"))
    march = table.play(Orders(B, weeks=weeks("carouse")), Orders(C, weeks=weeks("carouse")))
    assert [march[slug].place for slug in (D, B, C, A, "eyre")] == [1, 2, 2, 4, None]
    assert table.play().record.places_before == {D: 1, B: 2, C: 2, A: 4}


def test_december_is_followed_by_january():
    table = Table()
    table.state.month = "1791-12"
    assert table.play().record.closing.month == "1792-01"
