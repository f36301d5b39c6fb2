"""Orders under a condition, which only a week can have, and lines that were once lost in silence."""

import pytest
from msgspec.structs import replace

from processor.game.characters import Absence
from processor.game.house_rules.ladies import Lady
from processor.game.orders import DuelOrder, Orders
from processor.problems import errors_in
from processor.reading.context import Context
from processor.reading.orders.amending import AMENDED
from processor.reading.orders.mailed import orders_in_message
from processor.reading.orders.reader import OrderReader
from tests.reading.readers import ARMAND, KEY, MONTH, MOREL, context

HEADING = f"character: Armand\nmonth: March 1791\nkey: {KEY}\n"
DEEDS = "challenge: Denis\nterms: death\npay: 500 to Morel"


def reader(unknown_weeks="error", **of_armand):
    plain = context()
    plain.state.characters[ARMAND] = replace(plain.state.characters[ARMAND], **of_armand)
    rules = replace(
        plain.rules, town=True, swords="fought", ladies={"Sue": Lady(5)}, unknown_weeks=unknown_weeks
    )
    return OrderReader(Context(plain.state, rules, {ARMAND: KEY}, {}))


def read(text, *rules, **of_armand):
    """His orders begin on line 4."""
    return reader(*rules, **of_armand).read(HEADING + text, "", MONTH)


def weeks(reading):
    return [week and week.as_ordered(str) for week in reading.orders.weeks]


def errors(reading):
    return [(problem.line, problem.message) for problem in errors_in(reading.problems)]


@pytest.mark.parametrize("unknown_weeks", ["error", "gm"])
@pytest.mark.parametrize(
    "above",
    [
        "",
        "borrow: 100\n",
        "week 1: duty\n",
        "week 1: other pray\n",
        "insult:\n",
        "duels:\n",
        "to the gm: Hello\n",
        "press: Hello\n",
        "request: A house\n",
    ],
)
@pytest.mark.parametrize(
    "text",
    [
        f"IF Denis insults me\n{DEEDS}\nENDIF",
        f"If Denis insults me\n{DEEDS}\nEnd if",
        f"Only if Denis insults me:\n\n{DEEDS}",
        f"Unless Denis apologises\n{DEEDS}",
        f"Conditional orders:\n{DEEDS}",
        f"Should Denis insult me:\n{DEEDS}",
        f"If Denis insults me, then\n{DEEDS}",
        f"IF I am fit\nIF Denis insults me\ninsult: Denis\nENDIF\n{DEEDS}\nENDIF",
        f"IF I am hurt\nweek 4: rest\nELSE\n{DEEDS}\nENDIF",
    ],
)
def test_nothing_under_a_condition_is_obeyed(text, above, unknown_weeks):
    reading = read(above + text, unknown_weeks)
    assert (reading.orders.duels, reading.orders.pay, reading.orders.insult) == ((), (), None)
    assert "Denis" not in reading.orders.press
    assert any("is a condition" in message for _, message in errors(reading))


@pytest.mark.parametrize(
    "text",
    [
        f"borrow: 100\nIF Denis insults me\n{DEEDS}\nENDIF\nweek 1: duty",
        "borrow: 100\nIf Denis insults me:\n"
        "  challenge: Denis\n  terms: death\n  pay: 500 to Morel\nweek 1: duty",
        "borrow: 100\nIF Denis insults me THEN challenge him\n"
        "terms: death\npress: Cad!\npay: 5 to Morel\nENDIF\nweek 1: duty",
    ],
    ids=["ENDIF", "indented", "THEN"],
)
def test_what_is_plainly_outside_it_stands(text):
    reading = read(text)
    assert reading.orders == read("borrow: 100\nweek 1: duty").orders
    ((line, message),) = errors(reading)
    assert (line, "from here to line 8 are left out" in message) == (5, True)


@pytest.mark.parametrize(
    "text",
    [
        "pay: 500 to Morel\nif he votes for me",
        "pay: 500 to Morel\n\nOnly if he votes for me",
        "pay: 500 to Morel\nOnly do this if he lets me in",
        "challenge: Denis\nterms: death\n\nOnly do this if he insults me first.",
        "challenge: Denis\nterms: death\nonly if he insults me",
        "duels:\n- challenge: Denis\n  if: he insults me",
        "duels: [{if: he insults me, challenge: Denis}]",
    ],
)
def test_a_condition_beside_or_below_an_order_stops_that_one(text):
    reading = read(text)
    assert (reading.orders, bool(errors(reading))) == (Orders(ARMAND), True)


def test_the_plan_of_a_conditional_challenge_does_not_join_the_duel_before():
    reading = read("challenge: Morel\nIf Denis insults me, challenge him\nterms: death\nweek 1: duty")
    assert (reading.orders.duels, weeks(reading)) == (
        (DuelOrder("challenge", MOREL, unclear=True),),
        ["duty"],
    )


@pytest.mark.parametrize(
    "text",
    [
        "If it is not too late, here are my orders:\n{}week 1: duty",
        "If all goes well\n{}week 1: duty",
        "{}to the gm: Great turn. Sorry\nif I was grumpy\nweek 1: duty",
        "{}If anything is unclear just shout\nweek 1: duty",
        "{}week 1: duty\nIf anything is unclear just shout",
        "{}press: All are welcome to join him at Hunter's in week two\nif they can bear it.\nweek 1: duty",
        "{}press: M. Roche is a coward.\nIf he has any honour he will meet me.\nweek 1: duty",
        "{}to the gm: I am on holiday.\nIf I miss a turn use my standing orders\nweek 1: duty",
        "{}If I have made a mistake let me know\nweek 1: duty",
        "{}week 1: duty\nIf you need anything, shout",
        "{}BEGIN PRESS\nIF I WERE KING\nEND PRESS\nweek 1: duty",
        "{}# if Denis insults me\nweek 1: duty",
    ],
)
def test_talk_with_an_if_in_it_stops_nothing(text):
    reading = reader("gm").read(text.format(HEADING), "", MONTH)
    assert (weeks(reading), errors(reading)) == (["duty"], [])


def test_a_weeks_own_condition_may_have_a_line_to_itself():
    meant = "if no company then bawdyhouse otherwise rest"
    assert weeks(read("week 1: bawdyhouse\nif no company")) == [meant]
    assert weeks(read("weeks:\nduty\nif no company bawdyhouse\nborrow: 5")) == ["duty", meant]


@pytest.mark.parametrize("above", ["borrow: 100\n", "borrow: 100\n\n", "challenge: Denis\nterms: blood\n"])
def test_a_list_of_four_is_the_weeks_wherever_it_stands(above):
    reading = read(f"{above}1) Visit Sue\n2) duty\n3) club\n4) rest\nrepay: all")
    assert (weeks(reading), reading.orders.repay, reading.problems) == (
        ["visit Sue", "duty", "club", "rest"],
        "all",
        [],
    )


def test_a_list_of_four_beside_the_weeks_is_not_taken_for_them():
    reading = read("weeks: duty x4\n\n1. Hello\n2. I am on holiday\n3. Back soon\n4. Goodbye")
    assert (weeks(reading), errors(reading)) == (["duty"] * 4, [])


@pytest.mark.parametrize("below", ["Visit Sue\nduty", "\n- Visit Sue\n- duty"])
def test_a_week_that_was_not_read_is_an_error(below):
    assert [message for _, message in errors(read(f"borrow: 100\n{below}"))] == [
        f'"{week}" was not read. Say which week it is for, like "week 1:".' for week in ("Visit Sue", "duty")
    ]


@pytest.mark.parametrize("words", ["no gambling", "without drinking", "no cut", "no gifts", "as captain"])
def test_words_that_name_no_activity_are_no_week(words):
    reading = read(f"week 2: {words}")
    assert (weeks(reading), [line for line, _ in errors(reading)]) == ([], [4])


def test_no_gambling_is_joined_to_its_week_only_if_that_moves_no_other():
    four = read("weeks: club, no gambling, bawdyhouse, practice")
    assert weeks(four) == ["club", None, "bawdyhouse", "practice"]
    assert "names no activity" in errors(four)[0][1]
    five = read("weeks: club, no gambling, bawdyhouse, practice, rest")
    assert (weeks(five), five.problems) == (["club", "bawdyhouse", "practice", "rest"], [])


@pytest.mark.parametrize(
    ("typed", "week"),
    [("sabre again", "practice sabre"), ("the opera", "other the opera"), ("other pray", "other pray")],
)
def test_an_order_that_lacks_its_colon_is_not_swallowed_by_the_week_above(typed, week):
    reading = read(f"week 4: {typed}\nRepay 100", "gm")
    assert weeks(reading)[3] == week
    assert (reading.orders.repay, errors(reading)) == (100, [])


def test_an_amendment_can_lean_on_the_weeks_above_it():
    first = "weeks: court Sue, rest, duty, rest"
    reading = read(
        f"{first}\n{AMENDED}\nweek 2: if that failed, bawdyhouse\nweek 4: ditto\n{HEADING}amend: yes"
    )
    assert reading.problems == []
    assert weeks(reading) == [
        "court Sue",
        "if no mistress Sue then bawdyhouse otherwise rest",
        "duty",
        "duty",
    ]


def test_a_married_man_cannot_wait_on_a_proposal():
    reading = read("week 1: propose\nweek 2: if accepted, carouse", wife="Sue")
    assert (weeks(reading), "you are married" in errors(reading)[0][1]) == (["propose"], True)


def test_a_man_who_is_absent_is_not_told_that_a_week_goes_to_the_gm():
    assert read("week 1: the opera", "gm", absence=Absence("1791-05")).problems == []


@pytest.mark.parametrize("own", ["", "Thanks!\n\n"])
@pytest.mark.parametrize(
    "stamp",
    [
        "2027-01-09 17:21 GMT+01:00 A Name",
        "2027-01-09 17:21 A Name",
        "Sat, 9 Jan 2027, 5:21 pm Paris 1791",
        "09.01.2027, 17:21, Sam",
        "2027/1/9 Sam Smith <sam@example.org>",
        "A Name, 9 Jan 2027 17:21 +0100",
    ],
)
def test_a_date_and_a_name_head_a_quote(own, stamp):
    found = orders_in_message(f"{own}{stamp}\n\n{HEADING}pay: 500 to Morel", reader())
    assert (found.sets, found.quotes_orders) == ([], True)


@pytest.mark.parametrize("line", ["9 Jan 2027 5:21 pm", "2027-01-10 18:00 CET deadline"])
def test_a_date_with_no_name_may_head_his_own_orders(line):
    assert len(orders_in_message(f"{line}\n{HEADING}week 1: duty", reader()).sets) == 1


@pytest.mark.parametrize("form", ["press: {}", "BEGIN PRESS\n{}\nEND PRESS"])
@pytest.mark.parametrize(
    "press",
    [
        "Please print this anonymously. Morel is a cad.",
        "(Anonymous) Morel is a cad.",
        "Anon: Morel is a cad.",
        "Morel is a cad. - Anonymous",
        "Morel is a cad. Don’t use my name.",
        "Morel is a cad (unsigned, please).",
        "Can this be anon? Morel is a cad.",
        "No byline please. Morel is a cad.",
        "Morel is a cad. I'd rather nobody knew I wrote this.",
        "Morel is a cad. I wish to remain anonymous.",
        "Print under the pen name Argus. Morel is a cad.",
    ],
)
def test_press_that_asks_not_to_be_signed_goes_to_the_gm(form, press):
    reading = read(f"to the gm: Hello\n{form.format(press)}")
    assert reading.orders.press == ""
    assert reading.orders.to_the_gm == f"Hello\n\nPress that is not to be signed:\n{press}"
    assert any("will not be printed" in problem.message for problem in reading.problems)


@pytest.mark.parametrize(
    "press",
    [
        "An anonymous letter has reached me.",
        "I shall come anon.",
        "I swear by my name.",
        "A lady, who shall remain anonymous, was seen.",
        "Keep my name out of your mouth.",
        "Do not use my name again at the tailor's.",
        "I do not publish anonymously, unlike some.",
    ],
)
def test_press_that_only_speaks_of_such_things_is_printed(press):
    assert read(f"press: {press}").orders.press == press


@pytest.mark.parametrize(("name", "guests"), [("Jean All", "all"), ("All", ())])
def test_all_guests_is_in_doubt_only_if_it_is_the_whole_of_a_name(name, guests):
    plain = context(living=("Armand de Valcourt", name))
    town = Context(plain.state, replace(plain.rules, town=True), {}, {})
    reading = OrderReader(town).read("character: Armand\nguests: all", "", MONTH)
    assert (reading.orders.guests, len(errors(reading))) == (guests, int(not guests))


@pytest.mark.parametrize("above", ["", "borrow: 100\n", "week 1: other pray\n", "insult:\n"])
@pytest.mark.parametrize(
    "line",
    ["if Denis insults me", "Unless Denis apologises", "When Morel votes for me", "Once Morel has voted"],
)
def test_a_condition_with_no_colon_and_no_end_stops_all_below_it(above, line):
    reading = read(f"{above}{line}\n{DEEDS}", "gm")
    assert (reading.orders.duels, reading.orders.pay, bool(errors(reading))) == ((), (), True)


def test_a_condition_can_head_the_whole_set():
    reading = reader().read(f"Only if Denis insults me this month:\n{HEADING}{DEEDS}", "", MONTH)
    assert (reading.orders, len(errors(reading))) == (Orders(ARMAND), 1)


@pytest.mark.parametrize("text", ["If I die:\nnew character: Anne", "Just in case:\nstanding answer: refuse"])
def test_a_heading_over_an_order_that_is_conditional_by_nature_stops_nothing(text):
    assert read(f"{text}\nweek 1: duty").orders == read(f"{text.partition(':')[2]}\nweek 1: duty").orders


@pytest.mark.parametrize(
    "text",
    [
        "press: Morel is a cad.\nto the gm: please print my press anonymously",
        "anonymous: yes\npress: Morel is a cad.",
        "BEGIN PRESS\nMorel is a cad.\nEND PRESS\n(anonymous please)",
        "press: Please print this\nanonymously. Morel is a cad.",
        "press: Morel is a cad.\n- Anon",
    ],
)
def test_he_may_ask_for_no_name_outside_the_press_or_over_two_lines(text):
    reading = read(text)
    assert (reading.orders.press, "Morel is a cad." in reading.orders.to_the_gm) == ("", True)
    assert not any("will be printed" in problem.message for problem in reading.problems)


def test_press_held_back_from_an_amendment_does_not_replace_his_note():
    reading = read(f"to the gm: I am away.\n{AMENDED}\n{HEADING}amend: yes\npress: (Anon) Morel is a cad.")
    assert reading.orders.to_the_gm.startswith("I am away.\n\nPress that")


@pytest.mark.parametrize(
    "text",
    [
        "week 1: duty\n\nCheers\nSam\n\nPS also pay Morel 50",
        "to the gm: Sorry this is late\n\n1. club\n2. bawdyhouse\n3. practice\n4. rest",
        "request: A house\n1. club\n2. bawdyhouse\n3. practice\n4. rest",
        "borrow: 5\n3 club\n1 rest",
        "week 4: see the Duke\nI'd like to borrow 200",
    ],
)
def test_an_order_that_is_not_read_as_one_is_an_error(text):
    assert errors(read(text, "gm"))


def test_an_order_below_a_request_is_pointed_out():
    (warning,) = read("request: May I buy a house?\nRepay 100").problems
    assert 'write "repay:"' in warning.message
