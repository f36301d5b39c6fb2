"""Step 5: activities, the physician and healing."""

from decimal import Decimal

import pytest

from processor.game.activities import Activity, Week
from processor.game.characters import Standing
from processor.game.house_rules import HouseRules
from processor.game.month.aftermath import Treated, Untreated
from processor.game.month.weeks import WeekSkipped, WeekSpent
from processor.game.orders import Orders
from processor.game.plans import Threshold
from tests.game.script import body, graze, limb, miss
from tests.game.table import A, B, Table, man, weeks

PRACTICE = Orders(A, weeks=weeks(*["practice"] * 4))


def healing(month, slug):
    return [line.amount for line in month.record.ledger if (line.character, line.reason) == (slug, "healed")]


def test_36_8_a_week_of_practice_costs_25_and_gives_a_quarter():
    month = Table(man(A, skill="3.1")).play(Orders(A, weeks=weeks("practice", "practice", "practice")))
    assert (month[A].skill, month[A].cash) == (Decimal("3.85"), 425)


def test_36_8_practice_stops_at_ten_and_is_then_skipped_at_no_cost():
    month = Table(man(A, skill="9.7")).play(PRACTICE)
    assert (month[A].skill, month[A].cash) == (10, 450)
    assert [(it.number, it.why) for it in month.notes(A, WeekSkipped)] == [(3, "top_skill"), (4, "top_skill")]


def test_a_week_that_he_cannot_pay_for_is_skipped_for_income_comes_later():
    month = Table(man(A, cash=25, income=100)).play(PRACTICE)
    assert (month[A].skill, month[A].cash) == (Decimal("1.25"), 100)
    assert [(it.number, it.why) for it in month.notes(A, WeekSkipped)] == [(n, "cash") for n in (2, 3, 4)]


def test_carousing_costs_his_level_and_gives_one_sp():
    month = Table(man(A, level=7)).play(Orders(A, weeks=weeks("carouse", "carouse")))
    assert (month.cash(A), month.sp(A)) == ({"activity": -14}, {"activity": 2})


def test_other_does_nothing_but_keep_its_text():
    month = Table().play(Orders(A, weeks=(Week("other", "Call on the Duke"),)))
    assert (month.record.ledger, month.notes(A, WeekSpent)[0].week) == ([], Week("other", "Call on the Duke"))


def test_a_week_with_no_order_takes_the_standing_order_and_else_rest():
    table = Table(man(A, standing=Standing(weeks=weeks("practice", "practice", None, "practice"))))
    month = table.play(Orders(A, weeks=weeks(None, "carouse")))
    assert [it.week.activity for it in month.notes(A, WeekSpent)] == [
        "practice",
        "carouse",
        "rest",
        "practice",
    ]


@pytest.mark.parametrize(("level", "why"), [(4, "level"), (5, "")])
def test_a_gm_can_add_an_activity(level, why):
    court = Activity(cost=10, cost_per_sl=2, sp=3, cash_earned=7, skill=Decimal("0.05"), minimum_sl=5)
    table = Table(man(A, level=level), activities=HouseRules().activities | {"court": court})
    month = table.play(Orders(A, weeks=weeks("court")))
    assert month.whys(A) == [why] * bool(why)
    assert (month[A].cash, month[A].sp, month[A].skill) == ((500, 0, 1) if why else (487, 3, Decimal("1.05")))


def test_a_standing_order_for_an_activity_since_abolished_is_skipped():
    assert Table(man(A, standing=Standing(weeks=weeks("court")))).play().whys(A)[0] == "unknown"


def test_a_week_heals_a_tenth_rounded_up_and_rest_doubles_it_but_a_skipped_week_is_not_rest():
    table = Table(man(A, max_health=101, health=1, cash=5))
    assert healing(table.play(Orders(A, weeks=weeks("carouse", "rest", "practice"))), A) == [11, 22, 11, 22]


def test_healing_stops_at_full_health():
    assert healing(Table(man(A, health=310)).play(), A) == [80, 10]


@pytest.mark.parametrize("hit", [body, limb])
def test_after_a_body_or_limb_hit_the_physician_restores_half_for_25(hit):
    month = Table(man(B, cash=25)).duel(hit(A, 7), miss(B))
    assert month.health(B) == {"wound": -70, "treated": 35, "healed": 35}
    assert (month.cash(B), month.cash(A)) == ({"physician": -25}, {})
    assert month.notes(B, Treated)[0].restored == 35


def test_the_physician_treats_all_the_damage_of_that_duel_and_no_older_wound():
    dice = graze(A, 2), miss(B), limb(A, 3, exchange=2), miss(B, exchange=2)
    table = Table(man(B, health=300), fees={"physician": 40})
    month = table.duel(*dice, terms="surrender", surrender_at=Threshold(250, percent=False))
    assert (month.health(B)["treated"], month.cash(B)) == (25, {"physician": -40})


def test_a_graze_needs_no_physician_and_heals_without_one():
    month = Table().duel(graze(A, 4), miss(B), also={"physician": False})
    assert month.health(B) == {"wound": -40, "healed": 40}
    assert Table().duel(graze(A, 4), miss(B)).cash(B) == {}


@pytest.mark.parametrize(("cash", "wanted", "why"), [(500, False, "declined"), (24, True, "cash")])
def test_an_untreated_wound_stops_all_healing_for_that_month_only(cash, wanted, why):
    table = Table(man(B, cash=cash, health=390))
    month = table.duel(limb(A, 7), miss(B), b={"also": {"physician": wanted}})
    assert (month[B].health, month[B].cash, [it.declined for it in month.notes(B, Untreated)]) == (
        320,
        cash,
        [why == "declined"],
    )
    assert table.play()[B].health == 400
