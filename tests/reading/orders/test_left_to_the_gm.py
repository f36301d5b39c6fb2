"""Weeks that are not understood, ruled activities and requests."""

import pytest

RULES = (
    "rules:\n  unknown weeks: gm\n  activities:\n    petition: {ruled: yes}\n"
    "    pétition royale: {ruled: yes}\n"
)


@pytest.fixture
def read(gm):
    gm.settings(RULES)

    def read(text, status=0):
        (checked,) = gm.json(
            "check", gm.write("a.txt", f"character: Armand\n{text}"), "--json", status=status
        )
        return checked["orders"], [it["message"] for it in checked["errors"] + checked["warnings"]]

    return read


def test_an_unknown_week_goes_to_the_gm_with_any_near_miss(read):
    orders, (warning,) = read("weeks: pratice, rest, ride out x2")
    assert orders["weeks"] == ["other pratice", "rest", "other ride out", "other ride out"]
    assert '"pratice" is not a week that the rules know, so it goes to the GM' in warning
    assert warning.count("Did you mean") == warning.count('Did you mean "practice"?') == 1


def test_an_unknown_week_is_an_error_unless_the_house_rules_say_so(gm, read):
    gm.settings("")
    assert "is not an activity" in read("week 1: ride out", status=1)[1][0]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Petition: the King, humbly", "petition the King, humbly"),
        ("petition", "petition"),
        ("petition royale for a pension", "pétition royale for a pension"),
    ],
)
def test_a_ruled_activity_takes_any_words(read, typed, meant):
    orders, said = read(f"week 1: {typed}")
    assert (orders["weeks"], said) == ([meant], [])


def test_a_week_that_is_understood_does_not_take_in_the_next_line(read):
    orders, said = read("week 1: rest\nSee you on Friday")
    assert orders["weeks"] == ["rest"]
    assert "was not read" in said[0]


def test_an_unknown_week_may_be_wrapped_or_standing(read):
    orders, _ = read("weeks: rest, rest,\ncall on the\nDuke, rest\nstanding weeks: pray")
    assert (orders["weeks"][2], orders["standing_weeks"]) == ("other call on the Duke", ["other pray"])


def test_too_many_weeks_are_still_an_error(read):
    assert "That is 5 weeks" in read("weeks: call on the Duke, uninvited, rest, rest, rest", status=1)[1][0]


@pytest.mark.parametrize(
    "typed",
    [
        "request: A house: a big one\nweek 1: rest\nrequest: A horse",
        "requests:\n  - A house: a big one\n  - A horse\nweek 1: rest",
        'request: "A house: a big one"\nRequest: A horse\nweek 1: rest',
    ],
)
def test_requests_add_up_and_end_at_the_next_order(read, typed):
    orders, said = read(typed)
    assert (orders["request"], orders["weeks"], said) == (["A house: a big one", "A horse"], ["rest"], [])


def test_a_key_in_an_order_never_reaches_the_worksheet(gm, read):
    key = gm.key("Armand de Valcourt")
    orders, _ = read(f"week 1: shout {key}\nweek 2: petition {key}\nrequest: {key}?")
    assert key not in str(orders)
