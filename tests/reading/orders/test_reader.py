"""Particular ways to write an order, and particular mistakes."""

import pytest
from msgspec.structs import replace

from processor.game.activities import Week
from processor.game.engarde.plan import EnGardePlan
from processor.game.orders import DuelOrder, Payment
from processor.game.plans import Action
from processor.reading.context import Context
from processor.reading.orders.reader import OrderReader
from tests.reading.readers import (
    BERTRAND,
    DENIS,
    KEY,
    MONTH,
    MOREL,
    armand,
    context,
    only_error,
    read,
    understood,
)

PRACTICE, REST = Week("practice"), Week("rest")


@pytest.mark.parametrize(
    ("text", "field", "meant"),
    [
        ("weeks: practice x2, rest", "weeks", (PRACTICE, PRACTICE, REST)),
        ("weeks: practice, , rest", "weeks", (PRACTICE, None, REST)),
        ("week 3: rest", "weeks", (None, None, REST)),
        (
            "weeks:\n- other see a man\nabout a dog\n- rest",
            "weeks",
            (Week("other", "see a man about a dog"), REST),
        ),
        ("weeks: other bawdyhouse x2, rest", "weeks", (Week("other", "bawdyhouse"),) * 2 + (REST,)),
        ("weeks: other Sulk (×3)", "weeks", (Week("other", "Sulk"),) * 3),
        ("weeks: other bet 3 x 2", "weeks", (Week("other", "bet 3 x 2"),)),
        ("weeks: other buy hats x2, rest, rest, rest", "weeks", (Week("other", "buy hats x2"), *[REST] * 3)),
        ("pay: four to Morel", "pay", (Payment(4, MOREL),)),
        ("pay: forty-two Crowns to Morel", "pay", (Payment(42, MOREL),)),
        (
            "pay: a hundred and five to Morel and six to Denis",
            "pay",
            (Payment(105, MOREL), Payment(6, DENIS)),
        ),
        ("pay: two thousand three hundred to Morel", "pay", (Payment(2300, MOREL),)),
        ("pay: Morel 1,200", "pay", (Payment(1200, MOREL),)),
        ("pay: 5 to Morel\npay: 6 to Denis", "pay", (Payment(5, MOREL), Payment(6, DENIS))),
        ('pay: "5 to Morel", "6 to Denis"', "pay", (Payment(5, MOREL), Payment(6, DENIS))),
        ("second for: Morel and Denis", "second_for", (MOREL, DENIS)),
        ("insult: nobody", "insult", None),
        ("standing weeks: -", "standing_weeks", None),
        ("weeks: other pray, rest  # and fast", "weeks", (Week("other", "pray"), REST)),
        ("away until: 05/91", "away_until", "1791-05"),
        ('press: "&c and so on"', "press", "&c and so on"),
        ("insult: -", "insult", None),
        ("standing shots: aim 3, 4 then fire", "standing_shots", (Action("aim", (3, 4)), Action("fire"))),
        ("standing shots: none", "standing_shots", ()),
        ('press: "Never!"', "press", '"Never!"'),
        ("press: 'Sir: never'", "press", "Sir: never"),
        ("press: Seat #4 # is mine", "press", "Seat #4 # is mine"),
        ("press: |\n  # News\n\n  > quoted\nweeks: rest", "press", "# News\n\n> quoted"),
    ],
)
def test_what_an_order_means(text, field, meant):
    assert getattr(understood(text), field) == meant


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("insult: Bert", 2, "Did you mean Bertrand Lefèvre?"),
        ("insult: Claude", 2, "Claude d'Orsay or Claude Morel"),
        ("insult: Denis\ninsult: Morel", 3, "already given on line 2"),
        ("pay: 1.200 to Morel", 2, "two ways"),
        ("pay: two five to Morel", 2, "not a number"),
        ("pay: 2.5 to Morel", 2, "whole number"),
        ("pay:\n  –20 to Morel", 3, "out of range"),
        ("pay: 5 to Morel\npay: 5 to Morel", 3, "ordered above too"),
        ("weeks:\n1. practice\n3. rest", 4, "numbered 3"),
        ("weeks: rest\nweek 1: practice", 3, "Line 2 already"),
        ("weeks:\n  - rest\n  - practize", 4, 'Did you mean "practice"?'),
        ("weeks wrest\nbuy: pistols", 2, "with a colon"),
        ("weeeks: rest", 2, 'Did you mean "weeks"?'),
        ("standing shots:\n1: fire\n2: fire", 3, "starts with a number"),
        ("shots: fire", 2, "no opponent is named"),
        ("challenge: Armand", 2, "your own character"),
        ("challenge: Denis\nrefuse: Denis", 3, "Line 2 already"),
        ("challenge: Denis\ncheat: bribe", 3, "belongs to the"),
        ("challenge: Denis\nshots: run", 3, "belongs to the"),
        ("away until: December 1791", 2, "March 1791 to June 1791"),
        ("new character: Draw", 2, "another name"),
        (f"press: my key is {KEY.lower()}", 2, "key"),
        ("weeks: rest\ncharacter: Denis", 3, "second set"),
    ],
)
def test_a_mistake_is_named_on_its_line(text, line, says):
    found, message = only_error(armand(text).problems)
    assert (found, says in message) == (line, True), message


@pytest.mark.parametrize("slip", ["acept: Denis", "accept Denise", "- opponent: Denis"])
def test_the_plan_under_a_misspelt_verb_joins_no_other_duel(slip):
    reading = armand(f"challenge: Bertrand\npaces: 10\n{slip}\nterms: death")
    assert only_error(reading.problems)[0] == 4
    assert reading.orders.duels == (DuelOrder("challenge", BERTRAND, EnGardePlan(paces=10)),)


def test_a_misspelt_heading_is_not_swallowed_by_the_press():
    reading = armand("press: Hello\nweaks:\n  - rest")
    assert reading.orders.press == "Hello"
    assert reading.problems[0].line == 3


def test_an_order_indented_under_free_text_is_pointed_out():
    (warning,) = armand("press: Hello\n  weeks: rest").problems
    assert (warning.line, warning.severity) == (3, "warning")


LETTER_IN_THE_PRESS = "character: Armand\npress: |\n  From: the Count\n  Sent: on Tuesday\nweeks: rest\n"


def test_between_the_markers_a_letter_in_the_press_is_not_quoted_mail():
    reading = read(f"BEGIN ORDERS\n{LETTER_IN_THE_PRESS}END ORDERS\n")
    assert (reading.orders.press, reading.orders.weeks) == ("From: the Count\nSent: on Tuesday", (REST,))


def test_orders_cut_off_as_quoted_mail_are_pointed_out():
    (warning,) = read(LETTER_IN_THE_PRESS).problems
    assert (warning.line, "quoted mail" in warning.message) == (3, True)


def test_orders_outside_the_markers_are_pointed_out():
    reading = read("BEGIN ORDERS\ncharacter: Armand\nEND ORDERS\nweeks: rest")
    assert (reading.orders.weeks, [problem.line for problem in reading.problems]) == ((), [4])


def test_a_wrong_key_is_only_a_warning():
    assert [problem.severity for problem in armand("key: AAAA-BBBB").problems] == ["warning"]


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "no orders"),
        (b"> character: Armand", "quoted mail"),
        (b"PK\x03\x04", "plain text"),
        (b"{\\rtf1 character: Armand}", "RTF"),
        (b"\x89PNG\r\n\x1a\n\0\0\x81", "no orders"),
    ],
)
def test_a_file_without_readable_orders_says_why(data, says):
    reading = read(data)
    assert reading.orders is None
    assert says in only_error(reading.problems)[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_each_released_encoding_is_read(encoding):
    reading = read("character: Lefèvre\r\npress: |\r\n  Déjà\r\n  vu\r\n".encode(encoding))
    assert (reading.problems, reading.character, reading.orders.press) == ([], BERTRAND, "Déjà\nvu")


def test_a_payment_may_say_what_it_is_for_but_not_when():
    assert [(it.amount, it.to) for it in understood("pay: 50 to Morel for his loan").pay] == [(50, MOREL)]
    for typed in ("for his loan if he asks", "for wine and Denis", "for each week"):
        assert only_error(armand(f"pay: 50 to Morel {typed}").problems)[0] == 2


def test_never_answers_give_way_and_no_key_where_it_could_mean_either():
    town = context()
    town = Context(town.state, replace(town.rules, town=True), {}, {})
    reading = OrderReader(town).read("character: Armand\ngive way: never", "", MONTH)
    assert (reading.orders.give_way, reading.problems) == (False, [])
    assert only_error(armand("challenge: Morel\nnever yield: never", "d20").problems)[0] == 3
