"""The dead, and the characters who follow them."""

import pytest

from processor.game.month.attendance import OrdersOfTheDead
from processor.game.orders import Orders, Payment
from tests.game.script import body, miss
from tests.game.table import MARCH, A, B, C, Table, man, says, weeks

BUSY = {"weeks": weeks("carouse"), "insult": C, "conspicuous": True}


def test_a_man_killed_does_nothing_more_that_month():
    table = Table(man(B, max_health=10, income=50, monthly_sp=3), society=True)
    month = table.duel(body(A), miss(B), b={"also": BUSY})
    assert [line.reason for line in month.record.ledger if line.character == B] == ["wound"]
    assert (month[B].left, month.causes, month.whys(B)) == (MARCH, set(), ["dead"])
    assert [(item.character, item.killer) for item in month.record.news if item.kind == "died"] == [(B, A)]


def test_orders_from_the_dead_are_skipped():
    orders = says(B, "challenge", A, also=BUSY | {"pay": (Payment(5, A),), "press": "Boo."})
    month = Table(man(B, fate="dead", health=0, income=50), players={B: 1}).play(orders)
    assert (month.record.ledger, month.results, month.record.press, month.causes) == ([], [], {}, set())
    assert set(month.whys(B)) == {"dead"}
    assert month.notes(B, OrdersOfTheDead)


def test_the_dead_are_not_nmr():
    assert Table(man(B, fate="dead"), players={B: 1}).play()[B].nmr == 0


def test_a_new_character_arrives_at_the_months_end_with_a_blank_rows_figures():
    table = Table(man(B, fate="dead"), society=True)
    month = table.play(Orders(B, new_character="Éloïse Fay", pronouns="she"))
    new = month[month[B].successor]
    assert (new.name, new.pronouns, new.alive) == ("Éloïse Fay", "she", True)
    # The scripted dice show their highest faces, and she has had no income or upkeep yet.
    assert (new.level, new.cash, new.skill, new.health, new.sp, new.weapons) == (7, 250, 4, 324, 0, ())
    assert (month.whys(B), month.record.rolls) == ([], [])


def test_a_new_character_can_be_ordered_only_once():
    table = Table(man(B, fate="dead"))
    table.play(Orders(B, new_character="Eyre"))
    month = table.play(Orders(B, new_character="Fay"))
    assert (month.whys(B), month[B].successor, len(month.record.closing.characters)) == (["once"], "eyre", 5)


@pytest.mark.parametrize("name", ["COLE", "Béll", "Zola"], ids=["living", "dead", "renamed"])
def test_the_name_must_be_unused(name):
    month = Table(man(A, name="Zola"), man(B, fate="dead")).play(Orders(B, new_character=name))
    assert (month.whys(B), month[B].successor) == (["name_taken"], None)


def test_of_two_who_want_one_name_the_first_by_name_has_it():
    table = Table(man(A, fate="dead"), man(B, fate="dead"))
    month = table.play(Orders(B, new_character="Eyre"), Orders(A, new_character="Eyre"))
    assert (month[A].successor, month.whys(B)) == ("eyre", ["name_taken"])


def test_the_living_get_no_new_character():
    assert Table().play(Orders(B, new_character="Eyre")).whys(B) == ["alive"]
