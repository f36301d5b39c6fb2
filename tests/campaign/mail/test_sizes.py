"""No message is too long for a mail program to show, nor its link to open."""

import shutil

import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from processor.campaign import clock
from processor.mail.outgoing import Correspondent, compose
from processor.reports.fitting.size import size_as_sent
from tests.campaign.mail.letters import (
    ARMAND,
    BERTRAND,
    answer_to,
    hand_in,
    letter,
    links,
    meaning,
    text_of,
    words,
    written,
)
from tests.gm import Gm

MAIL = "mail:\n  from: Paris 1791 <gm@example.org>\n"
SYLLABLES = ("ba", "cor", "del", "fa", "gui", "lan", "mo", "rin", "sar", "tis")


def name(number):
    return "Jean " + "".join(SYLLABLES[int(figure)] for figure in f"{number:03}").capitalize()


def town(root, players, code="engarde"):
    """`players` gives each character's address, if he has one."""
    gm = Gm.found(root, code, roster=None)
    gm.settings(MAIL)
    rows = "".join(f"{who},{address},pistols\n" for who, address in players.items())
    gm("roster", "import", gm.write("roster.csv", "name,email,weapons\n" + rows))
    return gm


def press(who, text):
    return f"character: {who}\nBEGIN PRESS\n{text}\nEND PRESS\n"


def duels(count):
    files = {}
    for one in range(0, 2 * count, 2):
        files[f"d{one}"] = f"character: {name(one)}\nchallenge: {name(one + 1)}"
        files[f"d{one + 1}"] = f"character: {name(one + 1)}\naccept: {name(one)}"
    return files


def parts(message):
    """The words of both parts, which must each be small enough as they were sent."""
    assert [len(part.get_payload()) < 90_000 for part in message.iter_parts()] == [True, True]
    page = lxml.html.fromstring(text_of(message, "html"))
    return words(text_of(message).replace("\n|", "\n")), words(" ".join(page.body.itertext()))


def report(gm, address=ARMAND):
    return written(gm)[address][-1]


@given(st.lists(st.sampled_from(["a", "é", "😀", "=", " ", "\t", "\n", "\r", " \n", "a" * 74, "я" * 30])))
def test_no_text_is_larger_as_sent_than_it_was_measured(pieces):
    text, who = "".join(pieces) + "\n", Correspondent("", ARMAND)
    sent = compose(who, who, "", text, None, "0", clock.now()).partition(b"\r\n\r\n")[2]
    assert len(sent) <= size_as_sent(text)


def test_a_town_of_sixty_gets_its_whole_gazette(tmp_path):
    gm = town(tmp_path / "town", {name(n): ARMAND * (n == 0) for n in range(60)})
    gm.play(**duels(6), **{f"p{n}": press(name(n), "A *word* more. " * 40) for n in range(20, 40)})
    message = report(gm)
    assert text_of(message).endswith(gm.read("reports/1791-03/gazette.txt"))
    assert parts(message)[1].count("A word more.") == 800


@pytest.fixture(scope="module")
def city(tmp_path_factory):
    """Of 400, with 40 duels and 100 pieces of press. Two have addresses: a duellist, and a writer."""
    players = {name(n): {76: ARMAND, 399: BERTRAND}.get(n, "") for n in range(400)}
    gm = town(tmp_path_factory.mktemp("city") / "city", players)
    files = {f"p{n}": press(name(n), f"Piece {n}. " + "Слово. " * 40) for n in range(101, 199)}
    files |= {"a": press(name(100), "😀" * 3000), "z": press(name(399), "My own. " * 1000)}
    gm.play(**duels(40), **files)
    return gm


@pytest.mark.slow
def test_a_shortened_gazette_keeps_what_is_the_readers_own(city, tmp_path):
    gm = Gm(shutil.copytree(city.root, tmp_path / "copy"))
    boxes = written(gm)
    gazette = gm.read("reports/1791-03/gazette.txt")
    assert (gazette.count("Piece "), "leaves out" in gazette) == (98, False)
    for address, who in ((ARMAND, name(76)), (BERTRAND, name(399))):
        message = boxes[address][-1]
        assert gm.read(f"reports/1791-03/players/{who.lower().replace(' ', '-')}.txt") in text_of(message)
        page = lxml.html.fromstring(text_of(message, "html"))
        rows = page.xpath("(//table)[last()]//tr[td]")
        living = gazette.partition("THE GREASY POLE")[2].count("Jean ")
        placings = page.xpath("//h2[contains(., 'Greasy Pole')]/following::table[1]//tr[td]")
        assert sum(who in row.text_content() for row in placings) == 1
        for part in parts(message):
            assert f"{living - len(rows)} rows of the standings" in part
            assert "The GM has the whole gazette" in part
            assert (part.count("Piece ") > 5, "😀" in part) == (True, False)
            assert part.count("My own.") == 1000 * (address == BERTRAND)


def test_a_shortened_gazette_links_to_the_site(paris):
    paris.settings(MAIL + "gazette:\n  site: https://example.org/paris\n")
    paris.play(b=press("Bertrand", "😀" * 19_000), m=press("Morel", "A short word."))
    paris("site")
    assert (paris.root / "site/gazettes/1791-03.html").exists()
    for part in parts(report(paris)):
        assert "leaves out 1 piece of press" in part
        assert "https://example.org/paris/gazettes/1791-03.html" in part
        assert "A short word." in part


def test_a_site_must_be_on_the_web(paris):
    paris.settings("gazette:\n  site: javascript:alert(1)\n")
    assert "is not a site's address" in paris("run", "--force", status=1).output


def test_a_notice_that_cannot_fit_keeps_its_opening(paris):
    paris.play(gm="notice: Hear this. " + "Слово " * 3300)
    for part in parts(report(paris)):
        assert ("Hear this." in part, "leaves out some of the GM’s notice" in part) == (True, True)


@pytest.mark.parametrize(("length", "kept"), [(10, True), (12_000, True), (200_000, False)])
def test_a_stylesheet_is_not_repeated_for_every_element(paris, length, kept):
    paris.write("mine.css", f"* {{ color: teal; font-family: {'a' * length} }}")
    paris.settings(MAIL + "gazette:\n  stylesheet: mine.css\n")
    paris.play(b=press("Bertrand", "*a* " * 3000))
    message = report(paris)
    assert ("leaves out" in parts(message)[1], "teal" in text_of(message, "html")) == (False, kept)


def test_press_that_looks_like_our_markup_is_left_alone(paris):
    text = 'So <td class="n" data-css-inline="ignore"> and <div class="box"> to you'
    paris.play(b=press("Bertrand", text))
    assert text in parts(report(paris))[1]


def test_a_player_with_many_characters_gets_every_letter_whole(tmp_path):
    gm = town(tmp_path / "town", {name(n): ARMAND for n in range(24)})
    keys = [row["key"] for row in gm.roster().values()]
    welcomes = written(gm)[ARMAND]
    gm.play()
    for messages in (welcomes, written(gm)[ARMAND]):
        assert 1 < len({message["Message-ID"] for message in messages}) == len(messages) < 8
        for part in map(" ".join, zip(*map(parts, messages), strict=True)):
            assert [part.count(key) for key in keys] == [2] * 24  # in the form, and in a suggested month


@pytest.mark.slow
def test_a_letter_too_long_for_html_goes_whole_as_plain_text(tmp_path):
    gm = town(tmp_path / "town", {name(n): ARMAND * (n == 0) for n in range(201)})
    gm.play(**{f"c{n}": f"character: {name(n)}\nchallenge: {name(0)}" for n in range(1, 201)})
    message = report(gm)
    assert message.get_content_type() == "text/plain"
    assert gm.read("reports/1791-03/players/jean-bababa.txt") in text_of(message)


@pytest.mark.parametrize(
    ("code", "reader", "challengers", "on_the_form"),
    [
        ("engarde", "Armand", 2, 2),
        ("d20", "Armand", 2, 2),
        ("d20", "Armand", 12, 12),
        ("engarde", "Armand", 45, None),
        ("d20", "Ж" * 80, 2, None),
        ("engarde", "𠮷" * 80, 2, None),
    ],
    ids=["two", "two in d20", "twelve", "forty-five", "long name", "longest name"],
)
def test_the_link_is_short_and_opens_a_true_form(tmp_path, code, reader, challengers, on_the_form):
    gm = town(tmp_path / "town", {reader: ARMAND} | {name(n): "" for n in range(challengers)}, code)
    gm.play(**{f"c{n}": f"character: {name(n)}\nchallenge: {reader}" for n in range(challengers)})
    message = report(gm)
    buttons = lxml.html.fromstring(text_of(message, "html")).xpath("//a[@class='button']/@href")
    assert max(len(link.replace("&", "&amp;")) for link in buttons) < 1600
    ((_, form),) = links(message)
    assert on_the_form in (None, form.count(": Jean "))

    hand_in(gm, letter(form))
    (filed,) = gm.root.glob("orders/1791-04/*.yaml")
    assert meaning(gm, filed)["character"] == reader
    hand_in(gm, letter(form.replace("weeks:", "weeks: carouse")))
    written(gm)
    assert "NOT accepted" in answer_to(gm, letter(form))["Subject"]
    assert "weeks: carouse" in filed.read_text(encoding="utf-8")
