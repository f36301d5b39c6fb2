"""Each loophole, open and closed."""

from decimal import Decimal

import pytest

from processor.game.activities import Week
from processor.game.calendar import later
from processor.game.characters import Loan, Standing
from processor.game.month.attendance import NoOrders
from processor.game.month.forecast import forecast
from processor.game.rulings import Decision, Grant
from processor.game.subjects.gambling import Bet
from processor.game.subjects.loopholes import AffairsNotHeld, LaterMonthsNotHeld, MayEarnNothing
from processor.game.swords.by_the_gm import SwordDuel
from processor.game.turn.directory import Directory
from processor.game.turn.week import ExtraSkipped
from tests.game.script import body, miss
from tests.game.subjects.paris import Paris, bets
from tests.game.table import MARCH, A, B, C, cause, man

BOTH = pytest.mark.parametrize("loopholes", ["open", "closed"])
PRACTICE = Standing(weeks=(None, None, Week("practice")))


def foreseen(town, slug, text):
    return forecast(Directory(town.state, town.rules), town.orders(slug, text))


def warnings(town, slug, text):
    return [doubt.event for doubt in foreseen(town, slug, text).doubts]


# 1. Being away.


def answer_of_one_away(orders, loopholes="closed", rulings=None, **sheet):
    """Bell refuses a challenge as he goes away, which takes effect only if it is not held over."""
    town = Paris(man(B, **sheet), loopholes=loopholes)
    return town.month(
        rulings=rulings, ames="challenge: Bell", bell=f"away until: May\nrefuse: Ames\n{orders}"
    ).results[0][2]


@pytest.mark.parametrize(
    "orders",
    ["week 4: practice", "week 1: other sulk", "week 1: if injured then rest otherwise practice",
     "week 1: if not injured then rest otherwise practice", "insult: Cole", "pay: 1 to Cole",
     "challenge: Cole"],
)  # fmt: skip
@BOTH
def test_away_holds_affairs_over_only_for_one_who_does_nothing(orders, loopholes):
    assert answer_of_one_away(orders, loopholes) == {"open": "queued", "closed": "refused"}[loopholes]


@pytest.mark.parametrize(
    "orders", ["", "weeks: rest x4", "press: Farewell", "borrow: 10", "join club: Red Phillips"]
)
def test_other_orders_leave_them_held_over(orders):
    assert answer_of_one_away(orders) == "queued"


def test_standing_weeks_count_as_orders_and_so_does_a_week_as_the_gm_plays_it():
    assert answer_of_one_away("", standing=PRACTICE) == "refused"
    assert answer_of_one_away("week 3: rest", standing=PRACTICE) == "queued"
    assert answer_of_one_away("standing weeks: none", standing=PRACTICE) == "queued"
    as_rest = {"worksheet": [Decision(B, 1, "sulk", play_as=Week("rest"))]}
    assert answer_of_one_away("week 1: other sulk", rulings=as_rest) == "queued"


def test_in_a_later_month_his_standing_weeks_expose_him_though_it_is_no_nmr():
    town = Paris(man(B, standing=PRACTICE), loopholes="closed", players={B: 1})
    first = town.month(ames="challenge: Bell", bell="away until: May\nweeks: rest x4")
    hints = first.record.month_ahead.hints[B]
    assert ("not_truly_away" in hints.facts, hints.affairs[0].waits) == (True, False)
    second = town.month()
    assert (first.affair.result, second.affair.result, second[B].nmr) == ("queued", "refused", 0)


def test_the_receipt_warns_of_standing_weeks():
    town = Paris(man(B, standing=PRACTICE), loopholes="closed")
    assert warnings(town, B, "away until: May") == [AffairsNotHeld(B, None, "standing weeks")]
    assert warnings(town, B, "away until: May\nweek 3: rest") == [
        LaterMonthsNotHeld(B, None, "standing weeks")
    ]
    assert warnings(town, B, "away until: March\nweek 3: rest") == []


def test_the_receipt_warns_of_an_invitation_too():
    town = Paris(man(B, house="House"), loopholes="closed", parties=True)
    assert warnings(town, B, "away until: May\ninvite: week 1") == [LaterMonthsNotHeld(B, None, "invite")]


def test_one_who_hides_makes_no_standing_challenge():
    for weeks, results in (("rest", []), ("practice", [(B, A, "queued")])):
        town = Paris(causes=[cause(B, A)], loopholes="closed")
        assert (
            town.month(bell=f"away until: May\nstanding challenge: all\nweek 1: {weeks}").results == results
        )


def test_a_cause_against_one_who_is_away_still_lapses_for_nothing():
    town = Paris(causes=[cause(A, B, "mistress", "1791-01")], loopholes="closed")
    assert town.month(bell="away until: May\nweek 1: practice").sp(A) == {}


# 2. Newcomers.


def with_a_newcomer(how, months_played, **rules):
    """Bell has so many months behind him, and came in that way."""
    joined = later(MARCH, -months_played - (how == "heir"))
    late = man(C, fate="dead", successor=B if how == "heir" else None)
    return Paris(man(B, joined=joined, asked_to_join=how == "asked"), late, **{"loopholes": "closed"} | rules)


def shot_by_ames(town, damage=1, why="mistress", **orders):
    """Ames hits, and Bell misses. With `why` the GM gives Ames that Cause."""
    plan = "\nterms: first shot\npaces: 10"
    return town.month(
        duels=(body(A, damage), miss(B)),
        rulings={"causes": [Grant(A, B, why)] if why else []},
        ames=f"challenge: Bell{plan}",
        bell=f"accept: Ames{plan}\n{orders.get('bell', '')}",
    )


WON_AT_TEN_PACES = {"win": 2, "pistol_win": 2, "range": 6}


@pytest.mark.parametrize(
    ("how", "months_played", "loopholes", "is_new"),
    [("heir", 0, "closed", True), ("heir", 2, "closed", True), ("heir", 3, "closed", False),
     ("asked", 2, "closed", True), ("asked", 3, "closed", False), ("roster", 0, "closed", False),
     ("heir", 0, "open", False)],
)  # fmt: skip
def test_for_three_months_a_newcomer_cannot_pay_and_is_not_worth_beating(
    how, months_played, loopholes, is_new
):
    town = with_a_newcomer(how, months_played, loopholes=loopholes)
    assert (MayEarnNothing(B, True) in warnings(town, A, "challenge: Bell")) == is_new
    played = shot_by_ames(town, bell="pay: 300 to Ames")
    assert (played.whys(B), played.cash(A)) == ((["newcomer"], {}) if is_new else ([], {"received": 300}))
    assert (played.sp(A), played[A].skill) == (({}, 1) if is_new else (WON_AT_TEN_PACES, Decimal("1.2")))
    assert (played.sp(B)["loss"], played[A].won) == (-1, 1)


def test_to_kill_a_newcomer_earns_nothing_and_he_can_be_paid_and_win():
    killed = SwordDuel((A, B), A, {B: 400})
    played = with_a_newcomer("asked", 0).month(rulings={"sword_duels": [killed]})
    assert (played[B].fate, played.sp(A)) == ("dead", {})
    played = with_a_newcomer("asked", 0).month(
        rulings={"sword_duels": [SwordDuel((A, B), B, {})]}, ames="pay: 5 to Bell"
    )
    assert (played.sp(B), played.cash(B)) == ({"win": 2}, {"received": 5})


@BOTH
def test_to_beat_a_newcomer_with_swords_earns_no_expertise(loopholes):
    town = with_a_newcomer("asked", 0, swords="fought", loopholes=loopholes)
    for who in town.state.characters.values():
        who.traits["strength"], who.expertise = 10, Decimal(10)
    played = town.month(
        ames="challenge: Bell\nweapons: swords\nroutines: lunge", bell="accept: Ames\nroutines: rest"
    )
    assert (played.affair.winner, played[A].blades["rapier"]) == (A, {"open": 11, "closed": 10}[loopholes])


def test_an_heir_is_a_newcomer_from_the_month_after_he_is_named():
    town = Paris(man(C, fate="dead"), loopholes="closed")
    town.month(cole="new character: Heir")
    assert [town.month(heir="pay: 1 to Ames").whys("heir") for _ in range(4)] == [["newcomer"]] * 3 + [[]]


# 3. Sparring.


def after_a_duel(months_since, loopholes="closed", insults=(B,)):
    """Those two fought so many months before the one that is open, and have since insulted each other."""
    town = Paris(loopholes="open")  # it is remembered all the same
    shot_by_ames(town)
    for _ in range(months_since - 2):
        town.month()
    town.month(**{slug: f"insult: {A if slug == B else B}" for slug in insults})
    town.rules = Paris(loopholes=loopholes).rules
    return town


@pytest.mark.parametrize(
    ("months_since", "loopholes", "earns"),
    [(2, "closed", False), (6, "closed", False), (7, "closed", True), (2, "open", True)],
)
def test_a_duel_over_an_insult_earns_neither_side_anything_within_six_months_of_their_last(
    months_since, loopholes, earns
):
    town = after_a_duel(months_since, loopholes)
    assert (MayEarnNothing(A, False) in warnings(town, B, "accept: Ames")) != earns
    played = shot_by_ames(town, why="")
    assert (played.sp(A), played.sp(B)) == (
        (WON_AT_TEN_PACES, {"loss": -1, "pistol_loss": 1}) if earns else ({}, {})
    )
    assert (played[A].skill, played[B].skill) == (
        (Decimal("1.4"), Decimal("1.2")) if earns else (Decimal("1.2"), Decimal("1.1"))
    )


def test_insults_both_ways_are_still_only_insults_but_the_gms_cause_is_not_an_order():
    assert shot_by_ames(after_a_duel(2, insults=(A, B)), why="").sp(A) == {}
    assert shot_by_ames(after_a_duel(2), why="insult").sp(A) == WON_AT_TEN_PACES


def test_their_first_duel_over_an_insult_earns_as_usual():
    town = Paris(loopholes="closed")
    town.month(bell="insult: Ames")
    assert shot_by_ames(town, why="").sp(A) == WON_AT_TEN_PACES


# 4. The moneylender.


def debtor(cash, loopholes="closed", **sheet):
    """SL 6, whose upkeep is 12, with 660 due."""
    who = man(A, level=6, monthly_sp=6, cash=cash, loans=(Loan(600, 660, MARCH),), **sheet)
    return Paris(who, loopholes=loopholes, fees={"upkeep_per_sl": 2})


@pytest.mark.parametrize(
    ("cash", "loopholes", "paid", "level"),
    [
        (50, "open", 50, 5),
        (50, "closed", 38, 6),
        (659, "closed", 647, 6),
        (660, "closed", 660, 5),
        (11, "closed", 0, 5),
    ],
)
def test_a_moneylender_who_cannot_have_all_leaves_the_upkeep(cash, loopholes, paid, level):
    played = debtor(cash, loopholes).month()
    assert (660 - played[A].debt, played[A].level, played[A].cash) == (paid, level, 0)


def test_no_bill_eats_what_he_has_left_and_a_debtor_keeps_his_level_for_five_months():
    town = debtor(0, income=50, club="Red Phillips")
    played = [town.month() for _ in range(5)][-1]
    assert (played[A].level, played[A].club, played[A].debt, played[A].in_default) == (
        6,
        "",
        660 - 5 * 38,
        True,
    )


# 5. Regiments.


def test_he_cannot_apply_for_three_months_to_the_regiment_that_he_left():
    town, again = (
        Paris(man(A, regiment="Picardy Musketeers", rank="private"), loopholes="closed"),
        "week 1: join PM",
    )
    months = [town.month(ames=f"resign: yes\n{again}"), town.month(ames=again), town.month(ames=again)]
    assert [it.whys(A) for it in months] == [["lately_left"]] * 3
    offered = (
        {row["name"] for row in it.record.month_ahead.hints[A].offers["join regiment"]} for it in months
    )
    assert ["Picardy Musketeers" in names for names in offered] == [False, False, True]
    assert town.month({"ames/week-1/application": 6}, ames=again)[A].regiment == "Picardy Musketeers"


@pytest.mark.parametrize(("loopholes", "regiment"), [("open", "PM"), ("closed", "Gas")])
def test_he_can_apply_to_another_or_while_they_are_open(loopholes, regiment):
    town = Paris(man(A, regiment="Picardy Musketeers", rank="private"), loopholes=loopholes)
    assert town.month({"ames/week-1/application": 6}, ames=f"resign: yes\nweek 1: join {regiment}")[
        A
    ].regiment


# 6. A first month.


@pytest.mark.parametrize(
    ("how", "months_played", "loopholes", "is_spared"),
    [("roster", 0, "closed", True), ("heir", 0, "closed", True), ("asked", 0, "closed", True),
     ("roster", 1, "closed", False), ("heir", 1, "closed", False), ("roster", 0, "open", False)],
)  # fmt: skip
def test_a_first_month_cannot_lower_his_level_or_be_an_nmr(how, months_played, loopholes, is_spared):
    town = with_a_newcomer(
        how, months_played, loopholes=loopholes, players={B: 1}, fees={"upkeep_per_sl": 101}
    )
    assert foreseen(town, B, "").town.to_stay == (0 if is_spared else 5)
    played = town.month()
    assert (played[B].level, played[B].nmr, len(played.notes(B, NoOrders))) == (
        (5, 0, 0) if is_spared else (4, 1, 1)
    )


def test_a_first_month_can_raise_it():
    assert Paris(man(B, joined=MARCH, monthly_sp=18), loopholes="closed").month()[B].level == 6


# 7. Stakes.


@pytest.mark.parametrize(
    ("stake", "loopholes", "is_taken"), [(1, "open", True), (1, "closed", False), (2, "closed", True)]
)
@pytest.mark.parametrize("place", ["club", "bawdyhouse"])
def test_a_stake_of_one_is_not_taken(stake, loopholes, is_taken, place):
    town = Paris(man(A, club="Red Phillips"), loopholes=loopholes)
    played = town.month(bets(A, (1, 6)) if is_taken else {}, ames=f"week 1: {place} and gamble {stake}")
    assert (len(played.notes(A, Bet)), played.whys(A, ExtraSkipped)) == (
        (1, []) if is_taken else (0, ["paltry"])
    )
