"""Parties, invitations and houses as players word them."""

import pytest
from msgspec.structs import replace

from processor.game.house_rules import HouseRules
from processor.game.house_rules.ladies import Lady
from processor.reading.context import Context
from processor.reading.orders.reader import OrderReader
from processor.reports.values import orders_json
from tests.reading.readers import ARMAND, KEY, LIVING, MONTH, MOREL, context, only_error


def read(text, *more_names, **rules):
    """Claude Morel's orders. He is of Hunter's, and keeps Anne Aubry."""
    state = context(living=(*LIVING, *more_names)).state
    state.characters[MOREL].club, state.characters[MOREL].mistress = "Hunter's", "Anne Aubry"
    rules = replace(
        HouseRules(), **{"town": True, "parties": True, "ladies": {"Anne Aubry": Lady(6)}} | rules
    )
    town = Context(state, rules, {ARMAND: KEY}, {})
    reading = OrderReader(town).read(f"character: Claude Morel\n{text}", "orders", MONTH)
    return orders_json(reading.orders, town.cast.name_of), reading.problems


GUEST, BOTH = "toady Armand de Valcourt", "Armand de Valcourt, Denis Roche"
MEANINGS = {
    "party": ["Host a party", "I will throw a grand ball.", "Party at my club", "party at Hunter's",
        "throw a bash",
        "hold a dinner party, guests pay their own way", "Party, ladies welcome"],
    "party at home": ["Party at my house", "give a ball at my hôtel", "party (at home)", "Soirée chez moi"],
    "party at Blue Gables": ["party at the Blue Gables"],
    "party for SL 9+ and treat": ["Party at Hunter's. All SL 9+ welcome, with ladies. I pay.",
        "party and treat for SL9+", "party, SL 9 and up, drinks on me", "Party - open to SL 9+ - free drinks",
        "party for SL 9+, I pay for all"],
    "party and treat": ["party, I pay for all", "party; all expenses paid", "party, treat guests",
        "party at my expense", "party, drinks paid for"],
    "party for Denis Roche": ["party for nobody but Denis", "party, Denis only", "party - Denis invited"],
    "party for all except Cardinal's Guard": ["party at Hunters, anyone bar Cardinals Guard"],
    "party at home for officers and treat": ["Ball at my mansion, all officers invited, I pay for everything",
        "party for officers at home, standing treat", "party at home (officers only) + treat"],
    "party at home for SL 9+, officers except Cardinal's Guard and treat and carouse": [
        "party at home for SL 9+, officers except CG and treat and carouse",
        "party for officers and SL 9+ but no CG, at home, treat, carouse"],
    f"party with mistress for {BOTH}": ["party for Denis and Armand with Anne",
        "party with my wife, inviting AdV & DR",
        "party, guests: Denis, Armand, taking Anne"],
    "party for all and no ladies": ["Party, all welcome, no ladies", "party for everyone but no ladies",
        "party for all; men only", "party all welcome without ladies"],
    "party for Horse Guards brigade": ["party for the Horse Guards"],
    "party for all except Denis Roche": ["party for all but Denis", "party, not Denis"],
    "party and carouse and gamble 3 x 50 cut 5": ["party, carouse, gamble 3x50 cutting on 5"],
    'party called "The May Ball" and treat': ["party called The May Ball and treat",
        "party, treat, called ‘The May Ball’",
        "party called “The May Ball”, I pay", "party called The May Ball. Treat."],
    'party for all called "If Wine, then Song; or Else a Party for Denis at Home"': [],
    'party called "L\'Été d\'Anne"': ["party called ‘L’Été d’Anne’"],
    'if cash at least 300 then party called "A" and treat otherwise party at home called "B"': [],
    "party at home otherwise club": ["party at home, failing that, club"],
    GUEST: ["Armand's party", "go to Armand's ball", "attend the party of Valcourt",
        "Party at Armand's house",
        "party at Armand's", "toady to Armand at his party",
        "toady Armand at home", "accept Armand's invitation", "Armand's party at his mansion"],
    f"{GUEST} with mistress and carouse": ["AdV's party with Anne, carouse"],
    "buy house Town house": ["Buy a town house", "buy house townhouse", "purchase the Town House"],
    "buy house House": ["buy a house"],
    "buy house Mansion": ["buy mansion", "move into a mansion"],
    "buy house Hôtel otherwise rest": ["buy an hotel, otherwise rest"],
}  # fmt: skip


@pytest.mark.parametrize(
    ("meant", "written"), [(meant, it) for meant, ways in MEANINGS.items() for it in (meant, *ways)]
)
def test_a_week_is_read_as_it_was_meant(meant, written):
    orders, problems = read(f"week 1: {written}")
    assert (orders.get("weeks"), problems) == ([meant], [])


@pytest.mark.parametrize("meant", [it for it in MEANINGS if "; " not in it])
def test_a_week_with_commas_of_its_own_can_stand_in_a_list_of_weeks(meant):
    orders, problems = read(f"standing weeks: duty, {meant}, carouse, {meant}")
    assert (orders.get("standing_weeks"), problems) == (["duty", meant, "carouse", meant], [])


def test_a_list_of_fifty_names_is_read():
    names = [
        f"Monsieur {a}{b}ville"
        for a in "BCDFG"
        for b in ("a", "e", "i", "o", "u", "ar", "er", "ir", "or", "ur")
    ]
    orders, problems = read(f"week 1: party at home for {', '.join(names)} and treat", *names)
    assert (orders["weeks"], problems) == ([f"party at home for {', '.join(sorted(names))} and treat"], [])


def test_a_word_of_the_party_is_not_taken_for_initials_nor_initials_for_a_word():
    names = "Aubin Tavel", "Noel Orval"
    assert read("week 1: party for officers, at home, no ladies", *names)[0]["weeks"] == [
        "party at home for officers and no ladies"
    ]
    assert read("week 1: party for officers, AT", *names)[0]["weeks"] == ["party for officers, Aubin Tavel"]


@pytest.mark.parametrize(
    ("written", "remedy"),
    [
        ("party for Armand and Dennis and treat", "Did you mean Denis Roche?"),
        ("party for my friends", "A guest list can have"),
        ("party for the King", "King's Musketeers"),
        ("party for SL 9", '"SL 9+"'),
        ("party for", "A guest list can have"),
        ("party for officers and hire a band", "A guest list can have"),
        ("party for officers. All SL 9+ welcome", "was not understood"),
        ("party at home and gamble 50", "a house has no gambling"),
        ("party at home at Hunter's", "cannot both be"),
        ("party, I pay, no treat", "cannot both be"),
        ("party, I pay for my own drinks", "was not understood"),
        ("party, I will not pay", "was not understood"),
        ("party and duty", "was not understood"),
        ("party with Armand", 'write "toady NAME"'),
        ("party - Armand", 'write "toady NAME"'),
        ("party at the mansion", 'write "toady NAME"'),
        ("party for SL 8+, officers only", "any one part of it"),
        ("party for my regiment", "write its name"),
        ("sell my house", '"sell house: yes"'),
        ("buy a horse", "is not an activity"),
        ("party called Wine and Roses", "quotation marks"),
        ("party called Feast for All", "quotation marks"),
        ('party called "The Ball', "quotation marks"),
        (f'party called "{"La" * 41}"', "limit of 80"),
        (f'party called "{KEY}"', "print a player's key"),
        ("duty otherwise party", "cannot be a fallback"),
        ("go to the ball", "is not an activity"),
        ("attend a party", "is not an activity"),
        ("club and treat", "was not understood"),
        ("buy house", "needs a name"),
        ("buy house Palace", "There is no house called"),
    ],
)
def test_a_week_in_doubt_is_an_error_with_its_remedy(written, remedy):
    orders, problems = read(f"week 1: {written}")
    assert "weeks" not in orders
    assert remedy in only_error(problems)[1]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("week 2, party at home for SL 9+ and treat", {2: "party at home for SL 9+ and treat"}),
        ("Wk 2: ball at my mansion", {2: "party at home"}),
        ("week two", {2: "party"}),
        ("week 2 of April 1791, party", {2: "party"}),
        ("all officers, last week of April, no ladies", {4: "party for officers and no ladies"}),
        ("week 2 - at home, all welcome", {2: "party at home for all"}),
        ("party at Hunter's in week 3 of next month for officers", {3: "party for officers"}),
        ('w1 party called "Week 2"', {1: 'party called "Week 2"'}),
        ("week 4, party for Denis, Armand; week 1, party", {1: "party", 4: f"party for {BOTH}"}),
        (
            "week 4, party\ninvite: week 1, party at home\ninvite: week 4, party",
            {1: "party at home", 4: "party"},
        ),
        ("\n- week 1, party\n- week 3, party for all", {1: "party", 3: "party for all"}),
    ],
)
def test_an_invitation(written, meant):
    orders, problems = read(f"invite: {written}")
    assert ({it["week"]: it["party"] for it in orders["invite"]}, problems) == (meant, [])


@pytest.mark.parametrize(
    ("written", "remedy"),
    [
        ("Armand, Denis", "names no week"),
        ("party for all", "names no week"),
        ("week 2 of May, party", "was not understood"),
        ("week 5, party", "from 1 to 4"),
        ("week 1 and week 2, party", "a line of its own"),
        ("party in week 1 or week 2", "a line of its own"),
        ("week 2, party otherwise club", "no condition or fallback"),
        ("week 2, Armand's party", "was not understood"),
        ("week 2, duty", "was not understood"),
        ("week 2, party for Dennis", "Did you mean Denis Roche?"),
        ("week 2, party; week 2, party at home", "has an invitation already"),
        ("\n  week 2: party for all", "this month or next"),
    ],
)
def test_an_invitation_in_doubt_is_an_error_even_if_unknown_weeks_go_to_the_gm(written, remedy):
    orders, problems = read(f"invite: {written}", unknown_weeks="gm")
    assert orders == {"character": "Claude Morel"}
    assert remedy in only_error(problems)[1]


def test_a_second_invitation_for_one_week_is_an_error_on_its_own_line():
    orders, problems = read("invite: week 2, party\ninvite: week 2, party at home")
    assert (orders["invite"], only_error(problems)[0]) == ([{"week": 2, "party": "party"}], 3)


def test_with_parties_off_their_words_mean_what_they_did():
    assert read("week 1: Host a party", parties=False)[0]["weeks"] == ["club"]
    orders, _ = read("week 1: party at home\nweek 2: buy house Mansion", parties=False, unknown_weeks="gm")
    assert orders["weeks"] == ["other party at home", "other buy house Mansion"]
    assert "is not a key" in only_error(read("sell house: yes\nweek 1: rest", parties=False)[1])[1]


def test_with_parties_off_no_word_of_theirs_changes_how_other_orders_are_read():
    orders, _ = read("weeks: practice then other I am called away then rest", parties=False)
    assert orders["weeks"] == ["practice", "other I am called away", "rest"]
    assert "Write yes or no" in only_error(read("leave club: my house\nweek 1: rest")[1])[1]


def test_a_title_with_a_comma_does_not_join_its_party_to_that_of_the_week_before():
    orders, problems = read('weeks: party, party called "Wine, women", party, called "Song, too"')
    assert problems == []
    assert orders["weeks"] == ["party", 'party called "Wine, women"', 'party called "Song, too"']
