"""Weeks as people number them on a phone, and weeks that lean on another."""

import pytest

from processor.game.activities import Activity
from processor.game.house_rules import HouseRules
from tests.reading.orders.test_town_weeks import read

HEADING = "month: March 1791\nkey: 7KQ2-M9XD\n"
FOUR = ["duty", "duty", "club", "rest"]


def understood(text, **rules):
    weeks, problems = read(text, **rules)
    assert [it for it in problems if "key" not in it.message] == []
    return weeks


@pytest.mark.parametrize(
    "text",
    [
        "Wk1 - duty\nWk2 - duty\nWk3 - club\nWk4 - rest\nSent from my iPhone",
        "wk 1: duty\nW2: duty\nWeek 3 – club\n- week 4. rest",
        "Week 1) duty\nweek 2 = duty\nweek3-club\nwk4 -rest",
        "weeks:\nWk1 - duty\nWk2 - duty\nWk3 - club\nWk4 - rest",
        "weeks 1-2: duty\nweek 3: club\nweek 4: rest",
        "Week 1 and 2 - duty\nweek 3: club\nweek 4: rest",
        "wks 1 & 2: duty\nweek 3: club\nweek 4: rest",
        "week 1: duty\nweek 2: same again\nweek 3: club\nweek 4: rest",
        "1. Duty\n2. ditto\n3. Club\n4. Rest\ncheers\nPete",
        "1: duty\n\n2: as wk 1\n\n3: club\n\n4: rest",
    ],
)
def test_weeks_however_they_are_numbered(text):
    assert understood(HEADING + text) == FOUR


def test_a_range_takes_in_the_weeks_between_and_a_list_does_not():
    assert understood("weeks 1 to 3: duty") == ["duty"] * 3
    assert understood("weeks 1, 3: duty") == ["duty", None, "duty"]


def test_press_keeps_a_line_that_is_only_numbered_like_a_week():
    weeks, (printed, order) = read("press: Come to my party.\nWeek 2 - club")
    assert (weeks, "will be printed" in printed.message, "If it is an order" in order.message) == (
        [],
        True,
        True,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("week 1: same again", "needs that other week"),
        ("week 1: duty\nweek 2: same as week 3", "needs that other week"),
        ("weeks 3-1: duty", "not a key"),
        ("weeks 1-2: duty\nweek 2: rest", "already given"),
        (f"{HEADING}Club first\nthen see Anne\nand two of duty", "was not read"),
        (f"{HEADING}Same as last month please", "standing weeks"),
        ("week 1: duty\nweek 2: if that failed, rest", "condition"),
        ("week 1: court Berthe\nweek 2: club with Berthe if successful", "condition"),
        ("week 1: court Berthe\nweek 2: toady Armand if accepted", "condition"),
        ("week 1: court Berthe\nweek 2: gamble 50 if successful", "condition"),
        ("week 2: court Berthe\nweek 1: rest if week 2 fails", "condition"),
    ],
)
def test_what_could_mean_two_things_is_an_error(text, cause):
    assert any(cause in it.message and it.severity == "error" for it in read(text)[1])


@pytest.mark.parametrize(
    ("first", "typed", "meant"),
    [
        ("court Berthe", "if that failed court her again, otherwise club with her",
         "if no mistress Berthe Blanc then court Berthe Blanc otherwise club with mistress"),
        ("court Berthe", "court Berthe with 2 gifts (only if wk 1 failed)",
         "if no mistress Berthe Blanc then court Berthe Blanc and gifts 2 otherwise rest"),
        ("court Berthe", "if she says no, bawdyhouse",
         "if no mistress Berthe Blanc then bawdyhouse otherwise rest"),
        ("join KM", "if not accepted try the Gascons",
         "if no regiment then join regiment Gascon Regiment otherwise rest"),
        ("court Berthe", "try again if she says no, otherwise take her to the club",
         "if no mistress Berthe Blanc then court Berthe Blanc otherwise club with mistress"),
        ("join KM", "duty if I got in", "if regiment then duty otherwise rest"),
        ("propose", "If refused, carouse", "if not married then carouse otherwise rest"),
    ],
)  # fmt: skip
def test_an_earlier_weeks_outcome_becomes_a_test_of_the_sheet(first, typed, meant):
    assert understood(f"week 1: {first}\nweek 2: {typed}")[1] == meant


def test_fencing_is_practice_with_the_blade_that_he_would_bring():
    assert understood("week 1: fencing practice\nweek 2: sabre", swords="fought") == [
        "practice rapier",
        "practice sabre",
    ]


def test_an_activity_of_the_gms_own_can_be_gone_to():
    activities = HouseRules().activities | {"theatre": Activity(sp=1)}
    assert understood("week 1: Go to the theatre", activities=activities) == ["theatre"]


def test_numbered_lines_below_standing_weeks_are_not_this_months():
    assert read("standing weeks:\nWk1 - duty")[0] == []
