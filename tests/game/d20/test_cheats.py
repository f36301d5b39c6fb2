"""Each cheat's three outcomes. Against a plain man with a hired second the check needs 11."""

import pytest

from processor.game.codes import CODES
from processor.game.d20.duel import Initiative
from processor.game.d20.negotiation import Attempt
from processor.game.orders import Orders
from tests.game.script import cheats, quicker, rolls, wide
from tests.game.table import A, B, C, D, cause, d20_table, man, says

PRICES = {"tamper": 0, "bribe": 50, "armour": 25, "bluff": 0}
HARMLESS = quicker(A, B), wide(A), wide(B)
FAIR = {"initiative": (20, 1), "attack": (2, 2), "ac": (10, 10)}


def figures(month):
    """A's, then B's."""
    a, b = month.shots
    initiative = tuple(throw.total for throw in month.events(Initiative))
    return {"initiative": initiative, "attack": (a.total, b.total), "ac": (b.ac, a.ac)}


@pytest.mark.parametrize(
    ("cheat", "effect"),
    [("tamper", {"attack": (2, -2)}), ("bribe", {"initiative": (25, 1)}), ("armour", {"ac": (14, 10)})],
)
def test_a_cheat_that_works(cheat, effect):
    month = d20_table().duel(cheats(A, 11), *HARMLESS, a={"cheat": cheat})
    assert figures(month) == FAIR | effect
    assert month[A].cash == 485 - PRICES[cheat]


@pytest.mark.parametrize("cheat", PRICES)
@pytest.mark.parametrize("roll", [7, 10])
def test_a_cheat_that_fails_by_less_than_five_costs_only_its_price(cheat, roll):
    month = d20_table().duel(cheats(A, roll), *HARMLESS, a={"cheat": cheat})
    assert figures(month) == FAIR
    assert (month[A].cash, month.sp(A)) == (485 - PRICES[cheat], {})


@pytest.mark.parametrize("cheat", PRICES)
def test_a_cheat_that_fails_by_five_is_caught_and_forfeits(cheat):
    month = d20_table(causes=[cause(B, A)]).duel(cheats(B, 6), b={"cheat": cheat})
    assert (month.outcome, month.affair.by) == (("forfeit", "caught"), (B,))
    assert (month.sp(B), month.sp(A)) == ({"caught_cheating": -10}, {"cheat_exposed": 2})
    assert (month[B].cash, month[A].cash) == (500 - PRICES[cheat], 500)
    assert month.causes == {(A, B)}
    assert CODES["d20"].seen(month.affair.events[0]).result == cheat


def test_when_both_are_caught_both_lose():
    month = d20_table(man(B, level=2)).duel(cheats(A, 1), cheats(B, 1), cheat="tamper")
    assert (month.sp(A), month.sp(B)) == ({"caught_cheating": -10}, {"caught_cheating": -4})


@pytest.mark.parametrize(("cheat", "total"), [("tamper", 3), ("armour", 3), ("bribe", 5), ("bluff", 5)])
def test_each_cheat_uses_its_own_ability(cheat, total):
    month = d20_table(man(A, dexterity=14, charisma=18)).duel(cheats(A, 1), a={"cheat": cheat})
    assert month.events(Attempt)[0].total == total


@pytest.mark.parametrize(("seconds", "needed"), [((), 14), ((C,), 14), ((C, D), 15)])
def test_the_check_is_against_the_opponents_wisdom_and_seconds(seconds, needed):
    month = d20_table(man(B, wisdom=16)).play(
        says(A, "challenge", B, cheat="tamper"),
        says(B, "accept", A, seconds=seconds),
        *(Orders(friend, second_for=(B,)) for friend in (C, D)),
        dice=[cheats(A, 1)],
    )
    assert month.events(Attempt)[0].needed == needed


@pytest.mark.parametrize(("cash", "dice", "left"), [(65, cheats(A, 10), 0), (64, {}, 49)])
def test_a_cheat_must_be_affordable_beyond_the_fees(cash, dice, left):
    assert d20_table(man(A, cash=cash)).duel(dice, *HARMLESS, a={"cheat": "bribe"})[A].cash == left


@pytest.mark.parametrize(("side", "bluffer", "bluffed"), [("a", A, B), ("b", B, A)])
def test_a_bluff_that_works_is_scored_as_an_accepted_apology(side, bluffer, bluffed):
    month = d20_table().duel(cheats(bluffer, 11), **{side: {"cheat": "bluff"}})
    assert (month.outcome, month.affair.by) == (("reconciled", "apology"), (bluffed,))
    assert (month.sp(bluffed), month.sp(bluffer)) == ({"apology_made": -1}, {"apology_received": 1})
    assert (month.causes, month.cash(A), month.cash(B)) == (set(), {}, {})


def test_a_bluff_that_works_shows_the_town_no_more_than_an_apology_would():
    dice = rolls(A, exchange=0, protest=1), rolls(B, exchange=0, protest=2), cheats(A, 11)
    month = d20_table().duel(*dice, a={"cheat": "bluff", "field": "orchard"}, b={"protest_field": "quay"})
    assert not any(map(CODES["d20"].seen, month.affair.events))
    assert [attempt.outcome for attempt in month.events(Attempt)] == ["worked"]


@pytest.mark.parametrize("plan", [{"never_yield": True}, {"accept_apology": False}])
def test_a_bluffed_man_who_will_not_yield_fights_at_minus_two(plan):
    month = d20_table().duel(cheats(A, 11), *HARMLESS, a={"cheat": "bluff"}, b=plan)
    assert figures(month) == FAIR | {"attack": (2, 0)}


def test_when_both_bluffs_work_both_fight_at_minus_two():
    month = d20_table().duel(cheats(A, 11), cheats(B, 11), *HARMLESS, cheat="bluff")
    assert figures(month) == FAIR | {"attack": (0, 0)}


def test_being_caught_outweighs_a_bluff():
    month = d20_table().duel(cheats(A, 20), cheats(B, 1), a={"cheat": "bluff"}, b={"cheat": "armour"})
    assert (month.outcome, month.affair.by) == (("forfeit", "caught"), (B,))
