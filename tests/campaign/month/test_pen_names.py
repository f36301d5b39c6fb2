"""Press under a pen name, whose writer only the GM may learn."""

import re

import pytest
from msgspec.structs import replace

from processor.reading.context import Context
from processor.reading.orders.amending import AMENDED
from processor.reading.orders.reader import OrderReader
from tests.gm import Gm
from tests.reading.readers import MONTH, context

PRESS = "BEGIN PRESS\nMorel is a cad.\nEND PRESS"


def read(text, unsigned_press=True):
    plain = context()
    rules = replace(plain.rules, unsigned_press=unsigned_press)
    return OrderReader(Context(plain.state, rules, {}, {})).read(f"character: Armand\n{text}", "", MONTH)


def played(root, **press):
    """Everything that anyone but the GM and the two writers can read of a month with that press."""
    gm = Gm.found(root)
    gm.settings("rules: {unsigned press: yes}")
    gm.play(
        morel="character: Morel\npress: Signed and sealed.",
        **{name: f"character: {name}\n{lines}" for name, lines in press.items()},
    )
    gm("site")
    files = [*root.glob("site/**/*.*"), *root.glob("reports/*/gazette.*"), *root.glob("reports/*/players/c*")]
    texts = {str(path.relative_to(root)): path.read_text(encoding="utf-8") for path in files}
    for job in (["character", "Armand"], ["ledger"], ["standings"]):
        texts[job[0]] = gm("history", *job, "--public", "--format", "json").stdout
    return gm, texts


def test_nothing_that_others_read_depends_on_who_wrote_which(tmp_path):
    argus, nobody = "signed: <b>Argus</b>\npress: I see all.", "signed: anon\npress: A cad is among us."
    gm, texts = played(tmp_path / "one", armand=argus, bertrand=nobody)
    assert texts == played(tmp_path / "other", armand=nobody, bertrand=argus)[1]
    assert gm.json_file("reports/1791-03/gazette.json")["press"] == [
        {"by": "Claude Morel", "text": "Signed and sealed."},
        {"by": "Anonymous", "text": "A cad is among us.", "pen_name": True},
        {"by": "<b>Argus</b>", "text": "I see all.", "pen_name": True},
    ]
    assert "&lt;b&gt;Argus&lt;/b&gt; (a pen name)" in gm.read("reports/1791-03/gazette.html")
    assert re.search(r"Armand de Valcourt wrote the press signed .*Argus", gm.read("reports/1791-03/gm.html"))
    gm("audit")


@pytest.mark.parametrize(
    ("typed", "signed"),
    [
        ("A Friend", "A Friend"),
        ("anonymous", "Anonymous"),
        ("nobody", "Anonymous"),
        ("none", ""),
        ("AdV", ""),
    ],
)
def test_what_he_can_sign(typed, signed):
    reading = read(f"signed: {typed}\n{PRESS}")
    assert (reading.orders.signed, reading.orders.press, reading.problems) == (signed, "Morel is a cad.", [])


@pytest.mark.parametrize(
    "text",
    [
        f"signed: Denis\n{PRESS}",
        f"signed: {'x' * 81}\n{PRESS}",
        f"{PRESS}\nIf Morel is in Paris\nsigned: Argus",
        f"BEGIN ORDERS\ncharacter: Armand\n{PRESS}\nEND ORDERS\nsigned: Argus",
        "BEGIN PRESS\nMorel is a cad.\nSigned: Argus\nEND PRESS",
        "press: Morel is a cad.\nsigned: Denis Roche",
        "press: Morel is a cad. Please print this anonymously.",
        f"{PRESS}\n{AMENDED}\ncharacter: Armand\namend: yes\nsigned: Denis",
    ],
)
def test_press_whose_pen_name_could_not_be_used_is_not_printed_over_his_own(text):
    reading = read(text)
    assert (reading.orders.press, "Morel is a cad." in reading.orders.to_the_gm) == ("", True)
    assert any('"signed: anonymous"' in problem.message for problem in reading.problems)


def test_amended_press_keeps_its_pen_name():
    orders = read(f"signed: Argus\n{PRESS}\n{AMENDED}\ncharacter: Armand\namend: yes\npress: No cad.").orders
    assert (orders.signed, orders.press) == ("Argus", "No cad.")


def test_without_the_house_rule_it_is_no_key():
    reading = read(f"signed: Argus\n{PRESS}", unsigned_press=False)
    assert (reading.orders.press, "not a key" in reading.problems[0].message) == ("", True)
    assert read("press: Hello\nsigned: Argus", unsigned_press=False).orders.press == "Hello\nsigned: Argus"
