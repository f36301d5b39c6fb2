"""Favours and influence, worked out on paper."""

import pytest

from processor.game.characters import Absence, RosterRow
from processor.game.subjects.court.applications import SoughtPost
from processor.game.subjects.court.titles import SoughtTitle
from processor.game.subjects.influence import FavoursGranted, KeptFavours, SpentFavours, worth_of
from processor.game.subjects.regiments.joining import Applied
from tests.game.subjects.court.versailles import AIDE, CHANCELLOR, SAFETY, WAR, Versailles, noble, officer
from tests.game.subjects.front.flanders import APRIL, F13, JULY, MAY, Flanders
from tests.game.table import A, B, C, D


@pytest.mark.parametrize(
    ("level", "classes"),
    [(7, ()), (8, (1,)), (9, (1,)), (10, (2,)), (13, (3,)), (14, (4,)), (17, (5,)), (19, (6,)), (20, (7,)),
     (23, (8,)), (24, (9,)), (40, (9,))],
)  # fmt: skip
def test_a_man_is_dealt_a_favour_for_his_level_when_first_needed(level, classes):
    assert Versailles(noble(A, "", level), is_new=True).month()[A].favours == classes


@pytest.mark.parametrize(
    ("lady", "classes"), [("Anne", (3, 6)), ("Berthe", (1, 3, 6)), ("Flore", (1, 3, 6)), ("Gilda", (3, 5, 6))]
)
def test_he_also_has_his_posts_and_his_ladys(lady, classes):
    town = Versailles(noble(A, post=WAR, mistress=lady, monthly_sp=0), is_new=True)
    assert town.month()[A].favours == classes


def test_an_influential_ladys_is_at_most_nine():
    town = Versailles(noble(A, "", 7, wife="Zoe"), is_new=True)
    lady = type(town.rules.ladies["Anne"])(22, influential=True)
    town.rules.ladies["Zoe"] = lady
    assert town.month()[A].favours == (9,)


def test_they_last_the_season_and_the_next_are_dealt_on_the_sheet_as_the_month_closes():
    town = Versailles(noble(A, "", 9), month=APRIL, favours={A: (7, 7)})
    assert town.month()[A].favours == (7, 7)
    may = town.month(gm="adjust:\n- character: ames\n  sp: 30")
    assert (may[A].level, may[A].favours) == (10, (2,))


def test_those_that_the_roster_gives_stand_in_place_of_the_seasons():
    town = Versailles(noble(A), noble(B), is_new=True)
    first = town.month(roster=[RosterRow(A, favours=(6, 3)), RosterRow(B, favours=())])
    assert (first[A].favours, first[B].favours, first.notes(A, FavoursGranted)) == ((3, 6), (), [])
    assert town.month(roster=[RosterRow(B, favours=(9,))]).note(B, FavoursGranted).favours == (9,)


@pytest.mark.parametrize(
    ("favours", "needed", "worth"),
    [((5,), 5, 1), ((7,), 5, 3), ((4,), 5, 0), ((4, 4), 5, 1), ((4, 3, 3), 5, 1), ((4, 3), 5, 0),
     ((4, 4, 4, 4), 5, 2), ((3, 5, 6), 5, 3), ((1, 1, 2, 3), 4, 1), ((9,), 1, 9), ((8, 8, 8), 9, 1)],
)  # fmt: skip
def test_what_a_line_is_worth(favours, needed, worth):
    assert worth_of(favours, needed) == worth


def seeking(favours, roll=1, **orders):
    """Ames needs 7 to be Chancellor, which is of class 7."""
    town = Versailles(noble(A, "Baron", 10), favours=favours)
    orders[A] = "apply for: Chancellor\n" + orders.get(A, "")
    return town.month({"ames/post/chancellor": roll}, **orders)


def test_influence_from_several_sides_is_added_to_the_die():
    played = seeking(
        {A: (2, 8), B: (9,), C: (7, 7), D: (6, 6)},
        roll=3,
        ames="influence: 8 for me",
        bell="influence: all for Ames on Chancellor",
        cole="influence: 7 against Ames\ninfluence: 7 against Ames",
        dunn="influence: 6, 6 for Ames",
    )
    it = played.note(A, SoughtPost)
    assert (it.needed, it.influence, it.roll, it.won, it.helpers) == (7, 2 + 3 - 2 + 1, 3, True, (B, D))
    assert [played[slug].favours for slug in (A, B, C, D)] == [(2,), (), (), ()]
    assert [note.worth for note in played.notes(C, SpentFavours)] == [-1, -1]


def test_a_natural_one_can_succeed_and_favours_are_spent_on_a_failure_too():
    assert seeking({A: (9, 9)}, ames="influence: all for me").posts == {A: CHANCELLOR}
    lost = seeking({A: (3, 9)}, ames="influence: 3, 9 for me")
    assert (lost.posts, lost[A].favours) == ({}, ())


def test_lesser_favours_add_up_only_within_one_line():
    played = seeking({A: (6, 6)}, ames="influence: 6 for me\ninfluence: 6 for me")
    assert (played.note(A, SoughtPost).influence, played[A].favours) == (0, (6, 6))


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("7 for Ames on title", "no_roll"),
        ("7 for Cole", "no_roll"),
        ("3 for Ames", "no_roll"),
        ("7, 8 for Ames", "favours_not_held"),
        ("Gilda for Ames", "favours_not_held"),
    ],
)
def test_favours_are_kept_if_no_roll_is_made_that_they_could_sway(line, why):
    played = seeking({B: (3, 7)}, bell=f"influence: {line}")
    assert (played[B].favours, played.whys(B, KeptFavours)) == ((3, 7), [why])


def test_with_no_roll_named_they_go_to_the_first_that_they_can_sway():
    town = Versailles(officer(A, "major", level=6, title="Knight", is_considered=False), favours={B: (6,)})
    dice = {"ames/post/commissioner-of-public-safety": 1, "ames/post/aide-to-a-general": 1}
    played = town.month(dice, ames=f"apply for: {SAFETY}, {AIDE}", bell="influence: 6 for Ames")
    assert [it.influence for it in played.notes(A, SoughtPost)] == [0, 1]


@pytest.mark.parametrize("word", ["Gilda", "mistress"])
def test_his_ladys_name_stands_for_one_of_her_class(word):
    town = Versailles(officer(A, "major", level=6, mistress="Gilda"), favours={A: (5, 5)})
    orders = f"apply for: Brigade Major\ninfluence: {word} for me"
    played = town.month({"ames/post/brigade-major": 1}, ames=orders)
    assert (played.note(A, SoughtPost).influence, played[A].favours) == (2, (5,))


def test_nobody_spends_them_on_another_character_of_his_own_player():
    town = Versailles(noble(A, "Baron", 10), favours={B: (9,)}, players={A: 1, B: 1})
    played = town.month(
        {"ames/post/chancellor": 6}, ames="apply for: Chancellor", bell="influence: 9 for Ames"
    )
    assert (played.posts, played.whys(B, KeptFavours)) == ({}, ["same_player"])


def test_a_man_at_the_front_can_use_his_but_one_who_has_died_cannot():
    town = Versailles(
        noble(A, "Baron", 10, is_considered=True),
        month=JULY,
        away={B: "Frontier"},
        favours={B: (9,), C: (9,)},
    )
    line = "influence: 9 for Ames"
    played = town.month({"ames/title": 1}, gm="deaths:\n- character: cole", bell=line, cole=line)
    assert played.note(A, SoughtTitle).influence == 1


def test_one_who_is_absent_can_too():
    town = Versailles(noble(A, "Baron", 10), noble(B, absence=Absence(MAY)), favours={B: (7,)})
    played = town.month(
        {"ames/post/chancellor": 6}, ames="apply for: Chancellor", bell="influence: 7 for Ames"
    )
    assert played.posts == {A: CHANCELLOR}


def test_the_roll_to_join_a_regiment_is_of_class_three():
    town = Versailles(favours={B: (4,)})
    played = town.month(
        {"ames/week-2/application": 1},
        ames="week 2: join regiment 13F",
        bell="influence: 4 for Ames on regiment",
    )
    facts = played.note(A, Applied).facts(str)
    assert (facts["needed"], facts["influence"], facts["roll"], played[A].regiment) == (3, 2, 1, F13)


def test_without_the_court_an_application_says_nothing_of_influence():
    played = Flanders(month=APRIL).month({"ames/week-1/application": 3}, ames="week 1: join regiment 13F")
    assert [*played.notes(A, Applied)[0].facts(str)] == ["regiment", "needed", "roll", "accepted"]


def test_a_line_that_names_a_unit_is_not_spent_on_anothers_post():
    town = Versailles(officer(A, "brigadier-general", level=6), favours={B: (6,)})
    line = "influence: 6 against Ames on Brigadier of the Guards"
    played = town.month({"ames/post/brigadier": 3}, ames="apply for: Heavy Brigadier", bell=line)
    assert (played[A].post_unit, played[B].favours) == ("Heavy", (6,))
