"""Step 1: the roster and the GM's rulings."""

from decimal import Decimal

import msgspec
import pytest

from processor.game.characters import RosterRow
from processor.game.engarde.plan import EnGardePlan
from processor.game.ledger import Figures
from processor.game.month import with_roster
from processor.game.month.month_end import UpkeepUnpaid
from processor.game.month.rulings import CauseGained
from processor.game.month.rulings.adjustments import ChargeUnpaid, RulingLimited
from processor.game.orders import Orders
from processor.game.record import State
from processor.game.rulings import Adjustment, Challenge, Grant, Revival
from processor.store.records import record_from
from processor.store.seal import LAYOUT
from tests.game.script import misfire
from tests.game.table import MARCH, A, B, Table, cause, man, says

EYRE = RosterRow("eyre", "Eyre", "she", level=3, cash=90, skill=Decimal(2), max_health=80, income=7)


def test_the_founding_roster_is_the_first_opening_sheet():
    table = Table()
    table.state = State("engarde", MARCH)
    month = table.play(roster=[EYRE])
    assert month.record.opening == {"eyre": Figures(0, 90, Decimal(2), 80, 3)}
    assert [line.reason for line in month.record.ledger] == ["income"]
    assert month.news == []


def test_a_later_arrival_is_news_and_may_act_at_once():
    month = Table().play(Orders("eyre", buy=("pistols",)), roster=[EYRE])
    assert month.cash("eyre") == {"joined": 90, "bought": -50, "income": 7}
    assert month.news == [("joined", "eyre")]


def test_the_record_encodes_alike_wherever_its_words_came_from():
    # Text read from a file is equal to a field's default without being the same object.
    record = Table().play(roster=[RosterRow(A, pronouns="HE".lower())]).record
    stored = msgspec.json.encode(record)
    assert msgspec.json.encode(record_from(stored, LAYOUT)) == stored


def test_a_roster_change_goes_through_the_ledger_and_leaves_blanks_alone():
    month = Table().play(roster=[RosterRow(A, cash=120)])
    assert month.cash(A) == {"roster": -380}
    assert (month[A].level, month[A].name, month[A].weapons) == (5, "Ames", ("pistols",))
    assert month[A].alive


@pytest.mark.parametrize(("health", "full", "after"), [(400, 500, 500), (300, 500, 300), (300, 250, 250)])
def test_new_full_health_neither_wounds_the_whole_nor_heals_the_wounded(health, full, after):
    table = Table(man(A, health=health))
    assert (
        with_roster(table.state, [RosterRow(A, max_health=full)], table.rules).characters[A].health == after
    )
    assert table.state.characters[A].max_health == 400


def test_retirement_ends_his_affairs_at_no_cost():
    table = Table(causes=[cause(A, B)], lapsed_cause_cost=4)
    table.play(says(A, "challenge", B))
    month = table.play(roster=[RosterRow(B, fate="retired")])
    assert (month.outcome, month.causes, month.record.ledger) == (("lapsed", "retired"), set(), [])
    assert month.news == [("retired", B)]


def test_a_granted_cause_can_be_used_in_the_same_month():
    month = Table().play(says(A, "challenge", B), causes=[Grant(A, B, "regiment")])
    assert (month.sp(A), month.affair.challenger) == ({}, A)
    assert [note.over for note in month.notes(A, CauseGained)] == ["regiment"]


def test_a_cancelled_affair_costs_nothing_and_spends_no_cause():
    table = Table(causes=[cause(A, B)])
    table.play(says(A, "challenge", B))
    month = table.play(says(B, "refuse", A), cancel_affair=[(B, A)])
    assert (month.outcome, month.causes, month.record.ledger) == (("lapsed", "cancelled"), {(A, B)}, [])


def test_an_affair_begun_elsewhere_is_queued_at_no_cost():
    month = Table().play(challenges=[Challenge(A, B)])
    assert (month.outcome, month.sp(A)) == (("queued", "unanswered"), {})


def test_an_affair_accepted_elsewhere_is_fought_as_agreed():
    agreed = Challenge(A, B, EnGardePlan(paces=10, terms="first shot"), accepted=True)
    affair = Table().play(challenges=[agreed], dice=[misfire(A), misfire(B)]).affair
    assert (affair.result, affair.paces, affair.terms) == ("draw", 10, "first shot")


@pytest.mark.parametrize(
    ("account", "amount", "after", "limited"),
    [
        ("sp", -3, -3, False),
        ("cash", 20, 520, False),
        ("cash", -500, 0, False),
        ("skill", Decimal("0.35"), Decimal("1.35"), False),
        ("skill", 20, 10, True),
        ("skill", -1, 1, True),
        ("level", -9, 1, True),
        ("health", 1, 400, True),
    ],
)
def test_an_adjustment_goes_as_far_as_the_figures_range_allows(account, amount, after, limited):
    month = Table().play(adjust=[Adjustment(A, account, amount, "Because")])
    assert getattr(month[A], account) == after
    assert bool(month.notes(A, RulingLimited)) == limited


def test_rulings_come_before_purchases():
    gift = Adjustment(A, "cash", 50, "A legacy")
    month = Table(man(A, cash=0, weapons=())).play(Orders(A, buy=("pistols",)), adjust=[gift])
    assert month[A].weapons == ("pistols",)


@pytest.mark.parametrize(
    ("code", "loss", "fate"),
    [("engarde", 399, "alive"), ("engarde", 400, "dead"), ("d20", 409, "alive"), ("d20", 410, "dead")],
)
def test_an_adjustment_can_kill(code, loss, fate):
    assert Table(code=code).play(adjust=[Adjustment(A, "health", -loss, "Fever")])[A].fate == fate


def test_a_revived_man_acts_in_that_month():
    table = Table(man(A, fate="dead", health=-30))
    month = table.play(Orders(A, buy=("duelling pistols",)), revive=[Revival(A, 50)])
    assert (month[A].fate, month.health(A)["revived"], month[A].cash) == ("alive", 80, 400)


@pytest.mark.parametrize(("fate", "health", "after"), [("dead", 0, 1), ("retired", 70, 70)])
def test_a_man_revived_with_no_health_named_has_at_least_one_point(fate, health, after):
    month = Table(man(A, fate=fate, health=health)).play(revive=[Revival(A)])
    assert (health + month.health(A).get("revived", 0), month.news) == (after, [("revived", A)])


def charged(table, *amounts, orders=()):
    month = table.play(*orders, adjust=[Adjustment(A, "cash", amount, "Fine") for amount in amounts])
    return month, [
        line.amount for line in month.record.ledger if (line.character, line.account) == (A, "cash")
    ]


def test_a_charge_that_cannot_be_met_waits_until_after_income():
    month, lines = charged(Table(man(A, cash=10, income=7), society=True), -100, 200)
    assert (lines, month[A].cash, month.notes(A, ChargeUnpaid)) == ([200, 7, -100, -10], 107, [])


def test_what_is_still_unpaid_is_named_and_comes_before_upkeep():
    month, lines = charged(Table(man(A, cash=10, income=7), society=True), -100)
    assert (lines, month.notes(A, ChargeUnpaid)) == ([7, -17], [ChargeUnpaid(A, 83, "Fine")])
    assert month.notes(A, UpkeepUnpaid)


def test_a_charge_that_waits_is_taken_from_the_dead_who_have_no_income():
    fatal = [Adjustment(A, "cash", -100, ""), Adjustment(A, "health", -400, "")]
    month = Table(man(A, cash=10, income=500)).play(adjust=fatal)
    assert (month[A].cash, month.notes(A, ChargeUnpaid)) == (0, [ChargeUnpaid(A, 90, "")])
