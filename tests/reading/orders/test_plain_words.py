"""Orders with no key and colon, and the talk that must never pass for one."""

import csv
import random

import pytest

from processor.campaign.month.check import said_back
from processor.problems import errors_in
from tests.gm import CASES
from tests.reading.mature import MAY
from tests.reading.orders import chat

with (CASES / "mature/lines.tsv").open(encoding="utf-8", newline="") as file:
    LINES = [[cell.replace("\\n", "\n") for cell in row] for row in csv.reader(file, delimiter="\t")][1:]


@pytest.mark.parametrize(("writer", "written", "means"), LINES)
def test_a_line_of_the_mature_campaign(mature, writer, written, means):
    if means == "ASK":
        assert (mature.orders(written, writer), bool(mature.said(written, writer))) == ({}, True)
    else:
        assert mature.means(written, means, writer)
        assert all(problem.is_a_note for problem in mature.read(written, writer).problems)


def test_two_thousand_sentences_of_talk_give_no_order(mature):
    obeyed = {
        text: orders
        for text in chat.sentences(2000)
        if (orders := mature.orders(text)).keys() - {"press", "to_the_gm", "request"}
    }
    assert obeyed == {}


def test_each_deed_in_that_talk_is_an_order_when_it_stands_alone(mature):
    dice = random.Random(1)
    assert [deed for deed in {chat.deed(dice) for _ in range(600)} if not mature.orders(deed)] == []


DUEL = "challenge: JJ\nweapons: sabre\nterms: death"


@pytest.mark.parametrize(
    ("written", "means"),
    [
        ("buy Captain", "buy rank: captain"),
        ("I'll borrow two hundred crowns, please.", "borrow: 200"),
        ("Olivier will repay 100 to the moneylender", "repay: 100"),
        ("**Borrow 200**  # for the horse", "borrow: 200"),
        ("resign from blue gables and join hunters", "leave club: yes\njoin club: Hunter's"),
        ("Leave my regiment. Resign my club", "resign: yes\nleave club: yes"),
        ("Pay JB back 50; send 5 to M. de Lagny", "pay: 50 to JB, 5 to LdL"),
        ("Thanks for the turn. Borrow 200. Times are hard!", "borrow: 200"),
        ("PRE: borrow 200, second PdB v JJ", "borrow: 200\nsecond for: PdB"),
        ("Hi Sam,\n\nOlivier's orders for May:\n- Borrow 200\n- RB 2", "borrow: 200\nbravery: 2"),
        (
            "1. Borrow 9\n2. Pay JB 2\n3. RB 1\n4. Volunteer\nwk1 duty",
            "borrow: 9\npay: 2 to JB\nrb: 1\nvolunteer: yes\nweeks: duty",
        ),
        ("Standing orders\nRB 2\n\nBorrow 100", "standing bravery: 2\nborrow: 100"),
        ("insult:\nBorrow 200", "borrow: 200"),
        ("Will second PdB if asked. Kindly send JB 5 livres.", "second for: PdB\npay: 5 to JB"),
        ("Make JB Regimental Adjutant if he applies", "appoint: JB as Regimental Adjutant"),
        ("Use one class 3 favour against JJ", "influence: 3 against JJ"),
        ("Player: Sam\nSL: 7\nBorrow 200", "borrow: 200"),
        ("repay: my loan", "repay: all"),
        ("join: Red Phillips", "join club: Red Phillips"),
        ("borrow: 200 (for the horse)", "borrow: 200"),
        ("Pay the moneylender 100 off what I owe", "repay: 100"),
        ("Repay 100 (100 Cr)", "repay: 100"),
        ("Dear GM,\nCC. Volunteer for front.", "conspicuous: yes\nvolunteer: yes"),
        ("Then join Hunter's\nwk 1 duty", "join club: Hunter's\nweeks: duty"),
        ("wk 1 duty\nPost-monthly\nRepay 100", "weeks: duty\nrepay: 100"),
        ("Resign from KM", "resign: yes"),
        ("Use my class 3 favour against JJ's petition", "influence: 3 against JJ on title"),
        ("Challenge JJ to a duel with sabres to the death", DUEL),
        ("Challenge JJ (cause: Suzon). Sabre, to the death.", DUEL),
        ("Challenge JJ for insulting Suzon (sabres, to the death)", DUEL),
        ("Duels: challenge JJ\nSabres\nterms: death", DUEL),
        ("Accept JJ's challenge. PdB is my second.", "accept: JJ\nseconds: PdB"),
    ],
)
def test_what_plain_words_mean(mature, written, means):
    assert mature.means(written, means)
    assert errors_in(mature.read(written).problems) == []


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ("Second FF", 'write "second for:" with a colon. There is no character called "FF"'),
        ("second: PdB", 'write "second for: NAME"'),
        ("buy: Captain", 'Did you mean "buy rank: Captain"?'),
        ("buy Captian", '"buy:" or "buy rank:"'),
        ("Lend JB 50", 'write "pay: 50 to NAME"'),
        ("lend: 50 to JB", 'write "pay: 50 to NAME"'),
        ("Resign", '"resign:"'),
        ("Resign from the Guards", "was not read"),
        ("resign: my club", 'Did you mean "leave club: my club"?'),
        ("guests: the regiment", "no character"),
        ("influence: 2 favours for me", "two ways"),
        ("borrow: 200 (if I need it)", "is a condition"),
        ("Buy a town house", "It takes a week"),
        ("Buy 2 horses", "bought with it"),
        ("appoint: Jean Jouber", "Did you mean Jean Joubert?"),
        ("Name Jean Joubert", "was not read"),
        ("Summer: RB 2", 'put "standing" before it'),
        ("Next month:\nBorrow 200", "not for this month's orders"),
        ("Standing orders:\nRepay 10", "was not read"),
        ("Fallback\nVolunteer for the front", 'It is under "Fallback"'),
        ("Next month:\nWeek 3: duty\nBorrow: 200", 'It is under "Next month:"'),
        ("Standing orders:\nWeek 1: duty\nWeek 2: club", 'write "standing weeks:"'),
        ("#1 duty\n#2 club", "is a comment"),
        ("Resign from CG", "Your regiment is King's Musketeers"),
        ("leave club: Hunter's", "Your club is Blue Gables"),
        ("Accept all.", 'For duels, add "challenges"'),
        ("presss: Hello", 'Did you mean "press"?'),
    ],
)
def test_what_is_not_obeyed_has_its_remedy(mature, written, advice):
    assert mature.orders(written) == {}
    assert advice in mature.said(written)


@pytest.mark.parametrize("key", ["PRE", "Prem", "pr", "Pres orders", "less"])
def test_nobody_is_told_to_publish_his_orders(mature, key):
    assert "press" not in mature.said(f"{key}: wibble\nweek 1: duty")


def test_below_a_duel_a_second_could_be_his_or_anothers(mature):
    assert mature.orders("Challenge JJ\nSecond PdB").keys() == {"duels"}
    assert '"second for:" or "seconds:"' in mature.said("Challenge JJ\nSecond PdB")
    assert mature.means("Challenge JJ\n\nSecond PdB", "challenge: JJ\nsecond for: PdB")


@pytest.mark.parametrize("unread", ["Challenge Nemo", "Call out Nemo"])
def test_the_plan_of_a_duel_that_was_not_read_joins_no_other(mature, unread):
    assert mature.means(f"challenge: EA\n{unread}\nRapier, to the death", "challenge: EA")


def test_what_follows_a_standing_answer_is_no_plan_for_the_duel_above(mature):
    written = "Challenge JJ\nAccept all challenges. Pistols, to the death."
    assert mature.means(written, "challenge: JJ\nstanding answer: accept")


def test_a_duel_with_words_left_over_is_in_doubt(mature):
    (duel,) = mature.read("Challenge JJ. Aim for his wig.").orders.duels
    assert duel.unclear


def test_what_is_done_anyway_is_no_error(mature):
    (note,) = mature.read("Pay support and upkeep as before.").problems
    assert (note.is_a_note, "needs no order" in note.message) == (True, True)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("press: Hello.\nBorrow 200\nweek 1: duty", '"Borrow 200" is read as part of "press"'),
        ("to the gm: Hello.\nwk 1 duty", '"wk 1 duty" is read as part of "to the gm"'),
        ("week 1: duty\nEND ORDERS\nBorrow 200", '"Borrow 200" is outside'),
    ],
)
def test_an_order_where_none_is_read_is_pointed_out(mature, written, said):
    assert "borrow" not in mature.orders(written)
    assert said in mature.said(written)


def test_the_receipt_marks_what_came_from_plain_words_and_cannot_be_sent_back_as_orders(mature):
    reading = mature.read("Borrow 200 and second PdB.\nrepay: 5\nwk 1 prac rapier")
    text = said_back(reading, MAY, mature.context).text()
    marked = " ".join(text.partition("Taken from your plain words:")[2].split("\n\n")[0].split())
    assert marked == (
        '| "Borrow 200 and second PdB." as borrow: 200 and second for: PdB | "wk 1 prac rapier" as week 1'
    )
    assert mature.orders(text) == {}
