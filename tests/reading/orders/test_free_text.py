"""Where press and notes end, what they keep, and what the writer is told."""

import pytest

from processor.game.activities import Week
from processor.game.orders import Orders, Payment
from tests.reading.readers import ARMAND, KEY, MOREL, armand, read, sets_in, understood

REST = (Week("rest"),)
VERSE = "Roses are red,\nand pistols are loud;\nMy lord has gone home\nin a very fine shroud."
ANYTHING = (
    "# Heading\n\n> He said so.\n--\nEND ORDERS\ncharacter: Morel\npay: 500 to Morel\nCheers,\n  Sam\n"
    "On 3 Jan 2027, at 10:15, GM <gm@example.org> wrote:\nSent from my iPhone\n# The end"
)


def both_ways(text):
    """As a file, and as a message, which must come to the same."""
    reading, (mailed,) = armand(text), sets_in(f"character: Armand\n{text}")
    again = read(mailed.text)
    assert (again.orders, [it.message for it in again.problems]) == (
        reading.orders,
        [it.message for it in reading.problems],
    )
    assert [it for it in reading.problems if it.severity == "error"] == []
    return reading.orders, " ".join(it.message for it in reading.problems)


@pytest.mark.parametrize("marked", ["{}", "BEGIN ORDERS\n{}\nEND ORDERS"])
@pytest.mark.parametrize(
    "markers", ["BEGIN PRESS\n{}\nEND PRESS", "press:\n# Begin press\n\n{}\n# end of press"]
)
def test_between_its_markers_anything_is_press(marked, markers):
    text = marked.format(f"character: Armand\n{markers.format(ANYTHING)}\nweeks: rest")
    for reading in (read(text), *(read(it.text) for it in sets_in(text))):
        assert (reading.problems, reading.orders) == ([], Orders(ARMAND, weeks=REST, press=ANYTHING))


def test_press_after_the_end_of_the_orders_is_press():
    assert both_ways("END ORDERS\nBEGIN PRESS\nHello\nEND PRESS") == (Orders(ARMAND, press="Hello"), "")


def test_press_on_its_line_and_between_the_markers_is_all_kept():
    assert understood("press: One\nBEGIN PRESS\nTwo\nEND PRESS").press == "One\n\nTwo"


def test_press_that_is_never_closed_is_questioned():
    orders, told = both_ways("BEGIN PRESS\nHello\nweeks: rest")
    assert (orders.press, orders.weeks, "no END PRESS" in told) == ("Hello", REST, True)


@pytest.mark.parametrize(
    "press",
    [
        VERSE,
        "# Heading\nNews.",
        "News\n\n# Heading\n\nMore.",
        "He said:\n> Never\nAnd ran.",
        "One\n> a quote",
        "One\n--\nTwo",
        "One\n...\nTwo",
        '"Never,\nsir!"',
    ],
)
@pytest.mark.parametrize("opening", ["press: ", "press:\n", "press: |\n"])
def test_press_keeps_its_lines_headings_quotations_and_dashes(press, opening):
    text = f"# BEGIN ORDERS\ncharacter: Armand\n{opening}{press}\n# END ORDERS"
    for reading in (read(text), read(sets_in(text)[0].text)):
        assert (reading.problems, reading.orders.press) == ([], press)


def test_lines_that_a_mail_program_broke_are_joined_again():
    first, second = "It is a long way from the tavern to the barracks at Vincennes,", "as Morel now knows."
    assert both_ways(f"press: {first}\n{second}") == (Orders(ARMAND, press=f"{first} {second}"), "")


@pytest.mark.parametrize(
    ("ending", "named"),
    [
        ("\n--\nAnd another thing.", '"--"'),
        ("\n\n> Did he say so?", "Did he say so?"),
        ("\n# remember the bribe", "remember the bribe"),
        ("\n\nCheers,\nSam", "Cheers"),
        ("\n\nSam Tolliver\nTel 01632 960001\n\nThis message is private.", "Sam Tolliver"),
        ("\n\nSam\nsam@example.org", "Sam"),
        ("\n\nSam\nPress: 01632 960001", "Sam"),
    ],
)
def test_what_is_left_out_of_the_press_is_reported(ending, named):
    orders, told = both_ways(f"press: Hello.{ending}")
    assert (orders.press, named in told, "left out" in told) == ("Hello.", True, True)


def test_what_may_be_a_signature_and_is_printed_is_reported():
    orders, told = both_ways("press: Hello.\n\nSam")
    assert (orders.press, '"Sam" will be printed' in told) == ("Hello.\n\nSam", True)


@pytest.mark.parametrize("opening", ["", "\n-- \n", "\nCheers,\n", "\nSent from my iPhone\n", "\n"])
@pytest.mark.parametrize(
    "line",
    [
        "Press: 01632 960001",
        "Phone: 01632 960001",
        "Pronouns: she/her\nFax: none",
        "Press: sam@example.org",
        "Twitter: @sam",
    ],
)
def test_a_signature_gives_no_order_and_no_error(opening, line):
    assert both_ways(f"weeks: rest\n{opening}Sam Tolliver\n{line}\n")[0] == Orders(ARMAND, weeks=REST)


def test_after_a_sign_off_only_what_makes_sense_is_obeyed_and_both_are_reported():
    orders, told = both_ways("Cheers,\nSam\nRange: all of Kent\n\nPS\npay: 5 to Morel")
    assert orders == Orders(ARMAND, pay=(Payment(5, MOREL),))
    assert "all of Kent" in told


def test_dashes_between_orders_are_no_signature():
    assert both_ways("weeks: rest\n--\npress: Hello") == (Orders(ARMAND, weeks=REST, press="Hello"), "")


@pytest.mark.parametrize(
    "line",
    [
        "Week 2: all welcome",
        "Terms: death to spoilsports",
        "Terms: death",
        "Character: spotless",
        "Key: under the mat",
        "Challenge: anyone at all",
        "Week 3:\nmore of the same",
        "Duels: none before supper",
    ],
)
def test_after_prose_a_line_that_is_no_valid_order_stays_in_it(line):
    orders, told = both_ways(f"press: A party!\n{line}\nCome early.")
    assert (orders, "part of the text" in told) == (
        Orders(ARMAND, press=f"A party!\n{line}\nCome early."),
        True,
    )


@pytest.mark.parametrize("order", ["pay: 500 to Morel", "pay:\n- 500 to Morel", "pay: 500 to\nMorel\n\nkey:"])
def test_after_prose_a_valid_order_is_obeyed_with_a_warning(order):
    orders, told = both_ways(f"to the gm: Might I\n{order}")
    assert (orders.to_the_gm, orders.pay, "is obeyed" in told) == ("Might I", (Payment(500, MOREL),), True)


def test_the_form_gives_no_warning_when_both_its_texts_are_filled_in():
    assert both_ways("to the gm: A note.\npress: News.") == (
        Orders(ARMAND, to_the_gm="A note.", press="News."),
        "",
    )


def test_a_note_that_wraps_at_the_word_press_is_not_printed_in_silence():
    _, told = both_ways("to the gm: Between ourselves, and you must on no account tell the\npress: I cheat.")
    assert "is obeyed" in told


def test_a_misspelt_duel_after_prose_keeps_its_plan_out_of_the_press_and_of_the_duel_before():
    reading = armand("challenge: Denis\npress: Hello\nchallenge: Morle\nterms: death")
    assert (reading.orders.press, reading.orders.duels[0].plan.terms) == ("Hello", None)
    assert [it.line for it in reading.problems if it.severity == "error"] == [4]


@pytest.mark.parametrize("after", ["\nHope that is the right one", " (I hope that is right)", "\nok"])
def test_chat_does_not_spoil_a_key(after):
    reading = armand(f"key: {KEY}{after}\nweeks: rest")
    assert (reading.key, reading.orders.weeks) == (KEY.replace("-", ""), REST)
    assert {it.severity for it in reading.problems} <= {"warning"}


def test_chat_does_not_join_a_new_name():
    orders, told = both_ways("new character: Anne Dupré\nLooking forward to it")
    assert (orders.new_character, "Looking forward" in told) == ("Anne Dupré", True)


def struck(text):
    return "".join(f"{letter}\u0336" for letter in text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (struck("pay: 500 to Morel"), Orders(ARMAND)),
        (f"pay: {struck('500')} 5 to Morel", Orders(ARMAND, pay=(Payment(5, MOREL),))),
        (f"insult: {struck('Denis')}", Orders(ARMAND)),
    ],
)
def test_what_is_struck_through_is_left_out_and_reported(text, meant):
    orders, told = both_ways(text)
    assert (orders, "struck through" in told) == (meant, True)


def test_the_plan_of_a_duel_that_is_struck_through_joins_no_other():
    reading = armand(f"challenge: Denis\n{struck('challenge: Morel')}\nterms: death")
    assert [(it.verb, it.plan.terms) for it in reading.orders.duels] == [("challenge", None)]


def test_orders_outside_the_markers_of_a_message_are_reported():
    (mailed,) = sets_in("BEGIN ORDERS\ncharacter: Armand\nEND ORDERS\nOh, and\nweeks: rest")
    assert ["outside" in it.message for it in read(mailed.text).problems] == [True]


def test_an_aside_to_the_gm_below_press_is_not_printed_unless_it_is_fenced():
    aside = "Btw GM, don't print this but I mean to desert."
    reading = armand(f"press: I thank the Viscount.\n\n{aside}")
    assert (reading.orders.press, reading.orders.to_the_gm) == ("I thank the Viscount.", aside)
    assert "will not be printed" in reading.problems[-1].message
    assert aside in armand(f"BEGIN PRESS\nHark.\n\n{aside}\nEND PRESS").orders.press
    assert armand("press: Hark.\n\nThree cheers for the GM!").orders.to_the_gm == ""
