"""Letters, articles, accounts, deaths and what recurs, from gm.yaml to the reports."""

import pytest

ARMAND, BERTRAND, MOREL = "armand-de-valcourt", "bertrand-lefevre", "claude-morel"
EVERYTHING = """
letters:                       # printed in that month's private letter
  - to: Armand                 # or several, or all
    text: The Cardinal will not see you.   # he is dead
  - to: Armand and Morel
    text: |
      Gentlemen,

      **Midnight**, at the bridge.
  - to: all
    text: Happy Easter.
articles:                      # printed in the gazette, in Markdown
  - headline: Fire at the Opera
    text: Nobody was *singing* at the time.
sword duels:
  - between: Armand, Bertrand
    winner: Armand
    account: |
      They fought by lantern light.

      It was soon over.
monthly:
  - character: Armand
    name: Aide to the General
    cash: 10                   # or a cost
    sp: 3
    until: 1791-12             # optional; that month counts
absences:
  - character: Morel
    until: August
    why: at the front
deaths:
  - character: Orsay
    why: at the siege of Arras
reminders:
  - month: 1791-05
    text: The General's post falls vacant.
"""


def test_each_reaches_its_readers(gm):
    gm.play(gm=EVERYTHING)
    said = {slug: gm.letter(slug) for slug in (ARMAND, BERTRAND, MOREL)}
    for words, readers in (
        ("Cardinal", [ARMAND]),
        ("at the bridge", [ARMAND, MOREL]),
        ("Happy Easter", list(said)),
    ):
        assert [slug for slug in said if words in said[slug]] == readers
    assert "he is dead" not in said[ARMAND]
    assert "<strong>Midnight</strong>" in gm.read(f"reports/1791-03/players/{MOREL}.html")
    gazette = gm.read("reports/1791-03/gazette.html")
    for words in (
        "Fire at the Opera</h3>",
        "<em>singing</em>",
        "<p>They fought by lantern light.</p>\n<p>It was soon over.</p>",
        "the death of Claude d&#39;Orsay, at the siege of Arras.",
        "absent from town until the end of August 1791 (at the front)",
    ):
        assert words in gazette
    assert "Aide to the General +10 Cr and +3 SP a month, to the end of December 1791" in said[ARMAND]
    gm("audit")


def test_check_says_each_back(gm):
    gm.orders(gm=EVERYTHING)
    said = " ".join(gm("check").stdout.split())
    for words in (
        "Write to everyone",
        "Fire at the Opera",
        "Orsay DIES",
        "is absent: at the front",
        "Remind you in May",
    ):
        assert words in said


def test_what_recurs_is_in_the_forecast_and_in_status(gm):
    gm.play(gm=EVERYTHING)
    gm.orders("1791-04", a="character: Armand", m="character: Morel\nweeks: practice")
    checked, status = gm("check").stdout, gm("status").stdout
    assert "+10  Aide to the General" in checked
    assert "you are absent" in " ".join(checked.replace("?", "").split())
    assert "vacant" not in status
    gm("run")
    assert "Your reminder for next month: The General" in gm.read("reports/1791-04/gm.html")
    status = gm("status").stdout
    assert "The General's post falls vacant." in status
    assert "Awaited from 2" in status


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("adjust.csv", "character,sp,reason\nArmand,,The Duke is out."),
        ("adjust.csv", "character,sp,cash,reason\nArmand,0,-,The Duke is out."),
        ("adjust.csv", "character,reason\nArmand,The Duke is out."),
        ("gm.yaml", "adjust:\n- character: Armand\n  reason: The Duke is out."),
        ("gm.yaml", "adjust:\n- character: Armand\n  sp: 0\n  reason: The Duke is out."),
    ],
)
def test_words_with_no_figure_are_delivered(gm, file, text):
    gm.write(f"orders/1791-03/{file}", text)
    gm("run")
    assert ["The Duke is out." in gm.letter(slug) for slug in (ARMAND, BERTRAND)] == [True, False]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("letters:\n- text: Hello", 'has no "to"'),
        ("letters:\n- to: Armand", 'has no "text"'),
        ("letters:\n- to: Claude\n  text: Hello", "could be"),
        ("monthly:\n- character: Armand\n  name: Box", "Add cash or sp"),
        ("monthly:\n- character: Armand\n  name: Box\n  sp: 1\n  until: 1791-02", "February 1791 is past"),
        ("end monthly:\n- character: Armand\n  name: Box", "has no monthly item"),
        ("absences:\n- character: Armand", 'has no "until"'),
        ("end absences: Armand", "is not absent"),
        ("deaths:\n- character: Armand\ncauses:\n- for: Armand\n  against: Morel", "dies first"),
        ("articles:\n- headline: Leak\n  text: It is {key}", "key in the gazette"),
        ("reminders:\n- month: soon\n  text: Hello", "is not a month"),
    ],
)
def test_a_mistake_is_named(gm, text, said):
    gm.orders(gm=text.format(key=gm.key("Claude Morel")))
    assert said in gm("run", "--force", status=1).stderr


def test_ending_an_item_by_a_wrong_name_suggests_the_right_one(gm):
    gm.play(gm=EVERYTHING)
    gm.orders("1791-04", gm="end monthly:\n- character: Armand\n  name: Aid to the General")
    assert 'Did you mean "Aide to the General"?' in gm("run", status=1).stderr


def test_the_gms_page_words_its_results_and_has_the_grid(gm):
    gm.play(
        a="character: Armand\nchallenge: Bertrand\nweapons: swords\nweeks: practice, other pray",
        b="character: Bertrand\naccept: Armand",
    )
    page = gm.read("reports/1791-03/gm.html")
    assert "Waiting: they chose swords, and the result is for you to enter." in page
    assert '<td class="done">practice</td><td class="awaited">pray' in page


def test_the_player_of_the_dead_gets_the_gazette_and_form_for_three_months(gm):
    gm.play(gm="deaths:\n- character: Orsay\n- character: Morel")
    gm.play("1791-04", m="character: Morel\nnew character: Anne Dupré")
    for month in ("1791-05", "1791-06", "1791-07"):
        gm.play(month)
    mailed = gm.json(
        "sql",
        "SELECT slug, count(*) AS n FROM outbox WHERE kind = 'report' GROUP BY slug",
        "--format",
        "json",
    )
    assert {row["slug"]: row["n"] for row in mailed if "claude" in row["slug"]} == {
        "claude-d-orsay": 4,
        MOREL: 2,
    }
    last = gm.letter("claude-d-orsay", "1791-06")
    assert ("new character:" in last, "No more gazettes" in last, "YOUR ACCOUNTS" in last) == (
        True,
        True,
        False,
    )


def test_one_ruling_can_be_for_several_and_sp_for_the_absent_are_questioned(gm):
    rulings = (
        "absences:\n- character: Armand, Bertrand and Morel\n  until: 1791-05\n"
        "adjust:\n- character: Bertrand, d'Orsay\n  sp: 2\n- character: Morel, Claude\n  cash: 7\n"
    )
    gm.orders(gm=rulings)
    (warning,) = gm.json("check", "--json")[0]["warnings"]
    assert (warning["line"], warning["message"][:26]) == (5, "Bertrand Lefèvre is absent")
    turn = gm.play()
    assert [who["name"] for who in turn["characters"] if not who["absence"]] == ["Claude d'Orsay"]
    assert [it["character"] for it in turn["ledger"] if (it["account"], it["amount"]) == ("cash", 7)] == [
        "Claude Morel"
    ]
