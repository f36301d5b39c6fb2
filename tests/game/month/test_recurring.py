"""Monthly items, absences, deaths and reminders."""

import pytest

from processor.game.characters import Absence, MonthlyItem
from processor.game.events import Died
from processor.game.month.rulings.recurring import ItemUnpaid
from processor.game.month.seconds import CannotServe
from processor.game.orders import Orders
from processor.game.rulings import Reminder
from tests.game.table import APRIL, MARCH, MAY, A, B, C, Table, cause, man, says, weeks

AIDE, BOX = MonthlyItem("Aide", 10, 3, APRIL), MonthlyItem("Box", -40, 2)
FRONT = {A: Absence(APRIL, "at the front")}


def test_an_item_runs_from_this_month_to_the_end_of_its_last():
    table = Table()
    months = [table.play(monthly=[(A, AIDE)]), table.play(), table.play()]
    assert [(it.cash(A), it.sp(A)) for it in months] == [({"monthly": 10}, {"monthly": 3})] * 2 + [({}, {})]
    assert [len(it[A].monthly) for it in months] == [1, 0, 0]


def test_a_second_item_of_the_same_name_replaces_the_first():
    played = Table(man(A, monthly=(AIDE, BOX))).play(monthly=[(A, MonthlyItem("AIDE", 25))])
    assert (played.cash(A), played.sp(A)) == ({"monthly": 25 - 40}, {"monthly": 2})


def test_an_item_that_is_ended_is_not_paid_that_month():
    played = Table(man(A, monthly=(BOX,))).play(end_monthly=[(A, "Box")])
    assert (played.cash(A), played[A].monthly) == ({}, ())


@pytest.mark.parametrize(("cash", "left", "sp"), [(25, 0, 5), (24, 39, 3)])
def test_a_cost_is_paid_whole_after_all_money_in_or_gives_no_sp(cash, left, sp):
    played = Table(man(A, cash=cash, income=5, monthly=(BOX, AIDE))).play()
    assert (played[A].cash, played[A].sp) == (left, sp)
    assert len(played.notes(A, ItemUnpaid)) == (sp == 3)


def test_an_items_sp_count_toward_that_months_level():
    assert Table(man(A, monthly=(MonthlyItem("Title", sp=18),)), society=True).play()[A].level == 6


def test_the_absent_have_no_weeks_bills_upkeep_sp_or_level_but_money_comes_in():
    table = Table(man(A, income=50, monthly_sp=30, monthly=(AIDE, BOX)), society=True)
    played = table.play(Orders(A, weeks=weeks("carouse"), conspicuous=True), absences=FRONT)
    assert (played.cash(A), played.sp(A), played[A].level) == ({"income": 50, "monthly": 10}, {}, 5)
    assert played.whys(A) == ["absent", "absent"]


def test_the_absent_are_never_nmr_and_are_expected_back_after_their_last_month():
    table = Table(man(A, nmr=2), players={A: 1})
    assert [table.play(absences=FRONT)[A].nmr, table.play()[A].nmr, table.play()[A].nmr] == [0, 0, 1]


def test_the_absent_heal_a_tenth_each_week():
    assert Table(man(A, health=100)).play(absences=FRONT)[A].health == 100 + 4 * 40


def test_the_affairs_of_the_absent_wait_even_if_they_write():
    table = Table()
    played = table.play(says(B, "challenge", A), says(A, "accept", B), absences=FRONT)
    assert played.outcome == ("postponed", "absent")


def test_the_absent_cannot_be_seconds():
    result = Table(man(C, absence=Absence(MAY))).play(
        says(A, "challenge", B, shots="flinch", seconds=(C,)),
        says(B, "accept", A, shots="flinch"),
        Orders(C, second_for=(A,)),
    )
    assert [note.why for note in result.notes(A, CannotServe)] == ["absent"]


def test_cause_that_lapses_in_an_absence_costs_nothing():
    table = Table(causes=[cause(A, B, since="1791-01"), cause(C, B, since="1791-01")], lapsed_cause_cost=2)
    played = table.play(absences=FRONT)
    assert (played.sp(A), played.sp(C), played.causes) == ({}, {"cause_lapsed": -2}, set())


def test_the_gm_can_end_an_absence_early():
    played = Table(man(A, absence=Absence(MAY))).play(Orders(A, weeks=weeks("carouse")), absences={A: None})
    assert played.sp(A) == {"activity": 1}


def test_a_death_by_ruling_comes_before_everything_and_ends_his_affairs():
    table = Table(man(A, income=50))
    table.play(says(B, "challenge", A))
    played = table.play(Orders(A, weeks=weeks("carouse")), deaths={A: "of a fever"})
    assert (played[A].fate, played.cash(A), played.outcome) == ("dead", {}, ("lapsed", "dead"))
    assert played.record.news == [Died(A, "", "of a fever")]


def test_a_reminder_is_kept_until_its_month():
    table, reminder = Table(), Reminder(MAY, "The post falls vacant.")
    months = [
        table.play(reminders=[reminder, Reminder(MARCH, "Now")]),
        table.play(),
        table.play(),
        table.play(),
    ]
    assert [[it.text for it in played.record.reminders] for played in months] == [
        ["Now"],
        [],
        [reminder.text],
        [],
    ]
