"""Strangers who ask to join."""

import pytest

from tests.campaign.mail.letters import counts, hand_in, letter, words, written

SAM = "sam@example.org"


@pytest.fixture
def open_house(paris):
    paris.settings("joining: ask\nmail:\n  from: Paris 1791 <gm@example.org>\n")
    return paris


def asks(gm, text="Hello!\nJoin: Anne Dupré\npronouns: she/her\n", sender=f"Sam Lee <{SAM}>", **rest):
    return hand_in(gm, letter(text, sender, **rest)).stdout


def test_he_is_listed_and_not_answered_until_he_is_admitted(open_house):
    asks(open_house)
    assert "Anne Dupré, from Sam Lee (sam@example.org)" in open_house("status").stdout
    assert written(open_house) == {}
    assert "Added Anne Dupré. Blanks filled: " in open_house("roster", "admit", "anne", "--cash", "77").stdout
    anne = open_house.roster()["Anne Dupré"]
    assert [anne[key] for key in ("email", "player", "pronouns", "cash")] == [SAM, "Sam Lee", "she", 77]
    assert len(list(open_house.root.glob("outbox/*.eml"))) == 1
    assert anne["key"] in words(written(open_house)[SAM][0])
    assert "Asking to join" not in open_house("status").stdout


def test_admitting_sends_no_report_that_the_gm_has_yet_to_read(open_house, connect, smtp):
    open_house.play()
    asks(open_house)
    connect(open_house)("roster", "admit", "Anne Dupré")
    assert counts(smtp.take()) == {SAM: 1}


def test_declining_takes_him_off_the_list_and_sends_nothing(open_house):
    asks(open_house)
    open_house("roster", "decline", "Dupré")
    assert ("Dupré" in open_house("status").stdout, written(open_house)) == (False, {})
    assert "Nobody has asked" in open_house("roster", "admit", "Dupré", status=1).stderr


def test_joining_is_closed_by_default(paris):
    assert "joining is closed" in asks(paris)
    assert ("Asking to join" in paris("status").stdout, written(paris)) == (False, {})


@pytest.mark.parametrize(
    ("message", "listed"),
    [
        ({"text": "Please?", "subject": "join: Anne"}, True),
        ({"text": None, "html": "<p>join: <b>Anne</b></p>"}, True),
        ({"text": "Look:\n> join: Anne"}, False),
        ({"text": "join: Nobody"}, False),
        ({"text": "join: Anne", "headers": {"Auto-Submitted": "auto-replied"}}, False),
    ],
)
def test_what_counts_as_asking(open_house, message, listed):
    asks(open_house, **message)
    assert ("Asking to join" in open_house("status").stdout) == listed


def test_two_who_want_one_name_are_told_apart_by_address(open_house):
    asks(open_house, "join: Anne")
    asks(open_house, "join: Anne", "kim@example.org")
    assert "Give the address" in open_house("roster", "admit", "Anne", status=1).stderr
    open_house("roster", "admit", "kim@example.org")
    assert "name=ANOTHER NAME" in open_house("roster", "admit", "Anne", status=1).stderr
    open_house("roster", "admit", "Anne", "name=Annette")
    assert open_house.roster()["Annette"]["email"] == SAM


def test_the_list_is_capped_and_an_address_has_one_place(open_house):
    for n in range(52):
        open_house.write(f"in/{n:02}.eml", letter(f"join: Guest {n}", f"g{max(n, 1)}@example.org").as_bytes())
    assert open_house("fetch", "--from", open_house.root / "in").stdout.count("50 are waiting already") == 1
    assert open_house("status").stdout.count("* Guest") == 50


def test_with_the_loopholes_closed_one_who_asked_cannot_pay_and_one_whom_the_gm_added_can(open_house):
    asks(open_house)
    open_house("roster", "admit", "anne", "--cash", "77")
    open_house("roster", "add", "Zoé Petit", "--cash", "77")
    open_house("roster", "set", "Anne", "cash=78")
    open_house.settings("rules:\n  loopholes: closed\n")
    turn = open_house.play(**{name: f"character: {name}\npay: 50 to Morel" for name in ("Anne", "Petit")})
    assert [it["character"] for it in turn["ledger"] if it["amount"] == -50] == ["Zoé Petit"]
    assert "a newcomer can pay nobody" in open_house.letter("anne-dupre")
