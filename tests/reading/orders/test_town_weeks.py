"""Weeks in the town as players word them."""

import pytest
from msgspec.structs import replace

from processor.game.activities import Activity
from processor.game.house_rules import HouseRules
from processor.game.house_rules.ladies import Lady
from processor.reading.context import Context
from processor.reading.orders.reader import OrderReader
from tests.reading.readers import ARMAND, MONTH, MOREL, context

LADIES = {"Anne Aubry": Lady(6), "Berthe Blanc": Lady(8), "Anne-Marie de la Tour": Lady(9)}


def read(text, **rules):
    """Claude Morel's orders. He is of the Blue Gables and keeps Anne Aubry, and Armand is of Hunter's."""
    state = context().state
    state.characters[ARMAND].club, state.characters[MOREL].level = "Hunter's", 7
    state.characters[MOREL].club, state.characters[MOREL].mistress = "Blue Gables", "Anne Aubry"
    ladies = rules.pop("ladies", dict(list(LADIES.items())[:2]))
    town = Context(state, replace(HouseRules(), town=True, ladies=ladies, **rules), {}, {})
    reading = OrderReader(town).read(f"character: Morel\n{text}", "orders", MONTH)
    return [week and week.as_ordered(town.cast.name_of) for week in reading.orders.weeks], reading.problems


TOADY, BETS = "toady Armand de Valcourt", "gamble 3 x 50 cut 5"
MEANINGS = {
    TOADY: ["Toady to AdV", "toady Valcourt", "Be Armand's guest", "attend Armand's party",
        "Go to Hunter's as the guest of Armand"],
    f"{TOADY} and carouse": ["Toady to Armand at Hunter's, carouse", "Toady to Armand at his club & drink"],
    f"{TOADY} with mistress": ["Guest of Valcourt, with my mistress", "toady to A. de Valcourt, taking Anne"],
    f"{TOADY} at Red Phillips": ["toady to Armand at Red Phillip's"],
    "club": ["My club", "Visit the Blue Gables", "go to BG.", "I will attend my club", "Host a party",
        "At my club, receiving guests"],
    "club and carouse": ["Go to my club and carouse", "Club (carouse)", "CAROUSE AT CLUB", "club + carouse",
        "go to blue gables and have a drink", "club, carouse, no gambling"],
    "club with mistress and carouse": [
        "Carouse at the Blue Gables with Anne", "club, wife, carouse",
        "Take my paramour to the club and carouse",
        "carouse with my mistress Anne", "Visit club with Mlle Aubry; carouse",
    ],
    "club with Berthe Blanc": ["take Berthe out"],
    "club at Frog & Peach and carouse": ["carouse at the Frog and Peach", "F&P, carouse"],
    f"club and {BETS}": [
        "Visit club; gamble 3 bets of 50, cutting on 5+", "club, gamble 3x50 cut 5",
        "club: 3 × 50cr, cut on 5 or 6",
        "At my club, place three bets of fifty crowns each, cutting on a five or more",
        "club, bet 50 crowns 3 times, cut at 5", "club, gamble 50 x 3 cut 5-6", "club, 3 @ 50, cut 5",
    ],
    "gamble 1000": ["Gamble 1,000 Cr", "gamble once for 1000, no cut"],
    "carouse and gamble 2 x 100": ["gamble twice at a hundred and carouse"],
    "bawdyhouse and carouse": ["Bawdy house, female companionship, carouse", "carouse at the bawdy-houses"],
    "court Berthe Blanc": ["Court Mlle Blanc", "try to woo BB", "pay court to Lady Berthe, no gifts",
        "court Berthe (discreetly!)", "win back Berthe"],
    "court Berthe Blanc and gifts 2": ["Woo Berthe, 2 extra gifts", "court Berthe with two presents"],
    "court Berthe Blanc and gifts 1": ["Court Berthe with a gift"],
    "visit mistress": ["See Anne", "Visit my wife", "spend the week with Anne", "call on my mistress",
        "at home with my wife", "stay home with Anne", "Anne", "night in with Anne"],
    "visit Berthe Blanc": ["see Berthe"],
    "propose": ["Propose to Anne", "propose marriage to my mistress", "Marry Mlle Aubry",
        "ask Anne to marry me"],
    "duty": ["Regimental duties", "Do my duty", "guard duty", "on duty",
        "my week of duty", "Duty with the regiment"],
    "join regiment Picardy Musketeers as captain": [
        "Apply to the Picardy Musketeers as a Captain", "join PM, buy captaincy",
        "join PM, buy captain if I can",
        "Enlist in the Picardy, Capt.",
    ],
    "join regiment King's Musketeers": ["Join KM", "apply to join the Kings Musketeers as a private"],
    "join regiment 13th Fusiliers": ["join 13F", "Join the 13th", "try the 13th"],
    "join regiment Gascon Regiment as lt-colonel": ["join the Gascons as lieutenant colonel"],
    "practice": ["Pistol practice", "practise with my pistols", "target practice"],
    "rest": ["Stay at home", "rest", "Recover from wounds", "rest and recover", "stay in", "rest up"],
    f"{TOADY} otherwise bawdyhouse": [
        "Toady to Armand, else bawdyhouse", "toady Armand (otherwise the bawdyhouse)",
        "Toady to Armand. If turned away, go to the bawdyhouse", "toady Armand; if not, bawdyhouse",
        "toady Armand, if he's not there go to the bawdyhouse",
    ],
    "if no company then bawdyhouse otherwise duty": [
        "If I have no company, bawdyhouse, otherwise duty", "if no company bawdyhouse else duty",
        "Bawdyhouse if I haven't had company yet, otherwise duty", "unless company: bawdyhouse; else duty",
    ],
    "if not injured then practice otherwise rest": [
        "If I'm not injured, practise", "practice unless wounded",
    ],
    "if cash at least 201 then gamble 50 otherwise rest": [
        "if cash > 200 then gamble 50", "If I have more than 200 crowns, bet 50",
    ],
    "if not sp at least 7 then carouse otherwise court Berthe Blanc": [
        "if SP < 7 carouse, else court Berthe",
    ],
    "if mistress Berthe Blanc then visit Berthe Blanc otherwise rest": [
        "if Berthe is my mistress, see Berthe",
    ],
    "if not married then propose otherwise visit mistress": ["If no wife then propose otherwise visit wife"],
    "club with mistress": ["club w/ mistress, no carousing", "club with her"],
    "duty otherwise other write to Mother, if I may": [],
    "other ask the King, otherwise the Queen": [],
}  # fmt: skip


@pytest.mark.parametrize("meant", MEANINGS)
def test_each_wording_means_what_the_receipt_says_and_that_reads_back(meant):
    for typed in (*MEANINGS[meant], meant):
        assert read(f"week 1: {typed}") == ([meant], []), typed


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("club and plot against the King", '"plot against the king" was not understood'),
        ("club but don't carouse", "was not understood"),
        ("club without my mistress", "was not understood"),
        ("go to Blue Gables with Armand", '"armand" was not understood'),
        ("duty and carouse", '"carouse" cannot go with "duty"'),
        ("duty and practice", "more than one week"),
        ("bawdyhouse with my mistress", '"with mistress" cannot go with "bawdyhouse"'),
        ("toady Claude", "could be Claude d'Orsay or Claude Morel"),
        ("toady Armond and carouse", "Did you mean Armand de Valcourt?"),
        ("toady", "needs a name"),
        ("toady Armand and Bertrand", '"bertrand" was not understood'),
        ("court Bertha", "Did you mean Berthe Blanc?"),
        ("court Berthe, 6 gifts", "from 0 to 5"),
        ("court Berthe twice", '"twice" was not understood'),
        ("join the Musketeers", "could be 27th Musketeers, King's Musketeers or Picardy Musketeers"),
        ("join Hunter's", 'Write "join club: Hunter\'s"'),
        ("gamble", 'like "gamble 3 x 50 cut 5"'),
        ("club 50", 'like "gamble 3 x 50 cut 5"'),
        ("gamble 12 x 30", "from 1 to 9"),
        ("gamble -50", "not clear"),
        ("gamble 50 cut 2 or 6", "was not understood"),
        ("gamble 50 cut 5 no cut", "more than one week"),
        ("club, no gambling, bet 50", "more than one week"),
        ("club, host Armond", 'as "guests: NAME"'),
        ("if cash != 200 then rest", "condition"),
        ("gamble 50 and 100", "more than one week"),
        ("gamble 2.50", "more than one week"),
        ("gamble 50 cut 1", "from 2 to 6"),
        ("duty otherwise court Berthe", "cannot be a fallback"),
        ("toady Armand else club else rest", "more than two branches"),
        ("court Berthe; if that fails, bawdyhouse", "condition"),
        ("if it rains then rest", "condition"),
        ("if Berthe is in then court Berthe", "condition"),
        ("if no company", "unfinished"),
        ("duty otherwise", "unfinished"),
        ("Berthe", "is not an activity"),
    ],
)
def test_what_is_not_understood_is_an_error_or_goes_whole_to_the_gm(typed, cause):
    weeks, (error,) = read(f"week 1: {typed}")
    assert (weeks, error.severity) == ([], "error")
    assert cause in error.message
    weeks, (warning,) = read(f"week 1: {typed}", unknown_weeks="gm")
    assert (weeks, warning.severity) == ([f"other {typed}"], "warning")
    assert cause in warning.message or "activity" in cause


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("club and carouse, duty, carouse, rest", ["club and carouse", "duty", "carouse", "rest"]),
        ("duty x2, club and carouse x2", ["duty", "duty", "club and carouse", "club and carouse"]),
        (
            "toady Armand, else duty, court Berthe, 2 gifts",
            [f"{TOADY} otherwise duty", "court Berthe Blanc and gifts 2"],
        ),
        (
            "if injured, rest, otherwise duty, gamble 3 x 50, cut 5",
            ["if injured then rest otherwise duty", BETS],
        ),
        ("club, with Anne, bawdyhouse, female company", ["club with mistress", "bawdyhouse"]),
        ("if cash < 100 then rest else club x4", ["if not cash at least 100 then rest otherwise club"] * 4),
        ("other pray, court Berthe gifts 2, duty", ["other pray", "court Berthe Blanc and gifts 2", "duty"]),
        ("mistress then club, duty twice", ["visit mistress", "club", "duty", "duty"]),
        ("2 duty, club (2 weeks)", ["duty", "duty", "club", "club"]),
        ("gamble 3 x 50 cut 5 all month", [BETS] * 4),
        ("toady Armand, if turned away, club, duty", [f"{TOADY} otherwise club", "duty"]),
        ("practice and rest", ["practice", "rest"]),
        ("carouse carouse rest duty", ["carouse", "carouse", "rest", "duty"]),
    ],
)
def test_in_a_list_commas_part_the_weeks(typed, meant):
    assert read(f"weeks: {typed}") == (meant, [])


@pytest.mark.parametrize("typed", ["duty and carouse", "gamble 50 x 3", "club, carouse, duty, duty, rest"])
def test_a_list_that_could_be_read_two_ways_is_an_error(typed):
    weeks, problems = read(f"weeks: {typed}")
    assert (weeks, [it.severity for it in problems]) == ([], ["error"])


def test_a_shared_first_name_is_not_guessed():
    assert (
        "could be Anne Aubry or Anne-Marie de la Tour"
        in read("week 1: court Anne", ladies=LADIES)[1][0].message
    )
    assert read("week 1: court Anne-Marie, gifts 1", ladies=LADIES)[0] == [
        "court Anne-Marie de la Tour and gifts 1"
    ]


def test_a_club_that_he_joins_this_month_is_his_own_if_he_can_join_it():
    assert read("join club: Frog\nweek 1: carouse at the Frog")[0] == ["club and carouse"]
    assert read("join club: Hunter's\nweek 1: carouse at Hunter's")[0] == ["club at Hunter's and carouse"]


def test_the_gms_own_activities_take_conditions_and_fallbacks():
    own = HouseRules().activities | {"opera": Activity(cost=30), "petition": Activity(ruled=True)}
    weeks = ["opera otherwise rest", "if injured then rest otherwise petition the King"]
    assert read(f"week 1: {weeks[0]}\nweek 2: {weeks[1]}", activities=own) == (weeks, [])


def test_a_week_of_nothing_but_small_words_is_refused_without_a_long_search():
    assert read("week 1: " + "to the my and with at " * 13 + "zzz")[1][0].severity == "error"
