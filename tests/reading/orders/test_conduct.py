"""`volunteer`, `bravery` and `poltroonery`, as players write them."""

import pytest
from msgspec.structs import replace

from processor.game.characters.soldiering import Conduct
from processor.reading.orders.amending import AMENDED
from processor.reading.orders.reader import OrderReader
from tests.game.subjects.front.flanders import F13, Flanders, soldier
from tests.game.table import A


def read(text, town=None):
    town = town or Flanders()
    return OrderReader(town.context).read(f"character: Ames\n{text}", "orders", town.state.month)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("bravery: 2", "bravery by 2"),
        ("bravery: 5", "bravery by 5"),
        ("bravery: 6", "bravery to 6"),
        ("Bravery: by two.", "bravery by 2"),
        ("bravery: -2", "bravery by 2"),
        ("bravery: +2", "bravery by 2"),
        ("RB: 3", "bravery by 3"),
        ("bravery: RB3", "bravery by 3"),
        ("Reckless bravery: death on 9+", "bravery to 9"),
        ("bravery: reckless, die on 8 or more", "bravery to 8"),
        ("bravery: down to 7", "bravery to 7"),
        ("poltroon: up to 11", "poltroonery to 11"),
        ("poltroonery: 13", "poltroonery to 13"),
        ("poltroonery: by 1 point", "poltroonery by 1"),
        ("standing RB: 1", "bravery by 1"),
    ],
)
def test_an_amount(line, meant):
    reading = read(line)
    it = reading.orders.bravery or reading.orders.poltroonery or reading.orders.standing_bravery
    assert (f"{it.manner} {it}", reading.problems) == (meant, [])


@pytest.mark.parametrize("value", ["none", "no", "0"])
def test_none(value):
    assert read(f"bravery: {value}").orders.bravery == "none"


@pytest.mark.parametrize(
    "line",
    [
        "bravery: yes", "bravery: 12", "bravery: by 6", "bravery: to 5", "bravery: 3+", "poltroonery: 14",
        "bravery: poltroonery 2", "bravery: 2 if it is a siege", "bravery: 2, 3", "bravery: 2.5",
        "bravery: not 2",
    ],
)  # fmt: skip
def test_what_is_unclear_is_no_order(line):
    reading = read(line)
    assert (reading.orders.bravery, reading.orders.poltroonery) == (None, None)
    assert [it.severity for it in reading.problems] == ["error"]


@pytest.mark.parametrize("prefix", ["", "standing "])
def test_both_at_once_are_neither(prefix):
    reading = read(f"{prefix}bravery: 1\n{prefix}poltroonery: 2\nborrow: 5")
    assert reading.orders == read("borrow: 5").orders
    assert [(it.line, "Keep one" in it.message) for it in reading.problems] == [(3, True)]
    assert read(f"{prefix}bravery: none\n{prefix}poltroonery: 2").problems == []


def test_an_amendment_with_the_one_takes_away_the_other():
    orders = read(f"bravery: 1\n{AMENDED}\ncharacter: Ames\namend: yes\npoltroonery: 2").orders
    assert (orders.bravery, orders.poltroonery) == (None, Conduct("poltroonery", "by", 2))


@pytest.mark.parametrize(
    ("value", "meant"),
    [
        ("Yes!", "yes"),
        ("true", "yes"),
        ("for a Frontier regiment", "yes"),
        ("my regiment", "regiment"),
        ("no", "no"),
    ],
)
def test_volunteering(value, meant):
    assert read(f"volunteer: {value}").orders.volunteer == meant


def test_to_volunteer_in_a_week_is_put_right():
    (problem,) = read("week 1: volunteer for the Frontier").problems
    assert 'takes no week. Write "volunteer: for the Frontier"' in problem.message


def test_one_who_marches_is_not_told_that_his_week_goes_to_the_gm():
    marching = Flanders(soldier(A), out=[F13], unknown_weeks="gm")
    assert read("week 1: smite the Spaniard", marching).problems == []
    assert len(read("week 1: smite the Spaniard", Flanders(unknown_weeks="gm")).problems) == 1


def test_without_the_front_none_of_it_is_an_order():
    town = Flanders()
    town.rules = replace(town.rules, front=False)
    assert len(read("volunteer: yes\nbravery: 2\nweek 1: at the front", town).problems) == 3
