"""What a letter shows of the way up, and what a receipt says of rolls and influence."""

import pytest

from tests.game.subjects.court.versailles import (
    BRIGADE_MAJOR,
    SECOND_FOOT,
    STATE,
    WAR,
    Versailles,
    noble,
    officer,
)
from tests.game.subjects.front.flanders import F13, JUNE
from tests.game.table import A, B, C


def test_the_letter_has_only_what_is_open_to_him():
    brigadier = officer(B, "brigadier-general", post="Brigadier", unit=SECOND_FOOT)
    town = Versailles(
        officer(A, "major", level=7, military_ability=6),
        brigadier,
        officer(C, "private", level=3),
        favours={A: (2, 4)},
        strangers={F13: {"lt-colonel": 1}},
    )
    played = town.month()
    ahead = dict(played.briefing(A).ahead)
    assert [*ahead][1:8] == [
        "Your favours",
        "Post: Aide to a General of the Second Army",
        "Post: Brigade Major of the 2nd Foot",
        "The title of Knight",
        "A petition",
        "Vacancies in your regiment",
        "To make one",
    ]
    assert ahead["Your favours"] == "Class 2 and 4. They lapse at the end of May 1791."
    assert "You need a 6. The roll is of class 6." in ahead["Post: Aide to a General of the Second Army"]
    assert "Bell decides" in (text := ahead["Post: Brigade Major of the 2nd Foot"])
    assert "on 4 or more on d6" in text
    assert ahead["Vacancies in your regiment"] == "One for a colonel, to the end of May 1791."
    assert "1,200 Cr" in ahead["A petition"]
    labels = " ".join(dict(played.briefing(C).ahead))
    assert [word for word in ("favours", "Post", "title", "petition") if word in labels] == []


def test_the_form_of_a_man_at_the_front_has_his_favours_and_his_patronage():
    town = Versailles(
        officer(A, "major", "Royal Marines", "Aide to a General", "Second Army"),
        officer(B, "general", post="Army Commander", unit="Second Army"),
        month=JUNE,
        out=[F13],
        favours={B: (6,)},
    )
    blanks = town.month().briefing(B).form.blanks
    assert [key in blanks for key in ("influence:", "apply for:", "resign post:", "dismiss:")] == [
        True, False, False, False,
    ]  # fmt: skip


def test_the_receipt_gives_each_roll_and_what_each_line_is_worth_on_which():
    town = Versailles(officer(A, "major", level=6), noble(B), favours={A: (3, 3, 5, 7)})
    said, warned = town.receipt(
        A,
        f"apply for: Aide to a General, {BRIGADE_MAJOR}\ninfluence: 3, 3, 5 for me\ninfluence: 7 against Bell on {WAR}",
    )
    assert (
        "Roll to be Aide to a General of the Second Army, unless you have won another post first. That needs a 6."
        in said
    )
    assert "That needs 6, and so with your favours 3 or more on d6." in said
    assert "for yourself, worth 3 on the roll for Brigade Major (class 4)." in said
    assert "against Bell, worth 1 on the roll for Minister of War (class 7)." in said
    assert "influence" not in warned


def test_of_a_line_on_another_with_no_roll_named_it_gives_the_worth_on_each_that_he_could_make():
    said, _ = Versailles(officer(B, "subaltern", level=2), favours={A: (3,)}).receipt(
        A, "influence: 3 for Bell"
    )
    assert (
        "worth 3 on the roll to unseat an officer (class 1), nothing on the roll for Aide to a Brigadier (class 4) "
        "or 1 on the roll to join a regiment (class 3)."
    ) in said


@pytest.mark.parametrize(
    ("orders", "warning"),
    [
        (f"apply for: {WAR}\ninfluence: 6 for me", "it is worth nothing"),
        (f"influence: 6 against Bell on {WAR}", "it is worth nothing"),
        ("influence: 6 for me", "Ames has no such roll to make this month"),
        ("influence: 7 for Bell", "you do not have those favours"),
        ("influence: 6 for Cole", "you play Cole too"),
        ("influence: 6 for Bell\ninfluence: 6 for Dunn", "names favours that an earlier line names too"),
        (f"apply for: {STATE}", "would fail even on a 6, unless others add influence of 1"),
        ("appoint: Bell", "Bell has no such application before you, unless one comes this month"),
    ],
)
def test_the_receipt_warns(orders, warning):
    town = Versailles(noble(A), noble(B), favours={A: (6,)}, players={A: 1, C: 1})
    assert warning in town.receipt(A, orders)[1]


def test_it_warns_of_unseating_with_no_order_to_buy():
    town = Versailles(officer(A, "captain"), strangers={F13: {"major": 2}}, favours={A: (1,)})
    assert 'add "buy rank: major"' in town.receipt(A, "unseat: major\ninfluence: 1 for me")[1]
    assert "buy rank" not in town.receipt(A, "unseat: major\ninfluence: 1 for me\nbuy rank: major")[1]


def test_a_patrons_receipt_does_not_warn_of_an_answer_to_a_waiting_application():
    town = Versailles(noble(A), noble(B, post=STATE, monthly_sp=0))
    assert "Ask Bell to make you Minister of War." in town.receipt(A, f"apply for: {WAR}")[0]
    town.month(ames=f"apply for: {WAR}")
    assert town.receipt(B, "appoint: Ames")[1] == ""
