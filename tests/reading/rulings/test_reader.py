"""gm.yaml and the adjust sheet: what is understood, and what is refused."""

from decimal import Decimal

import pytest

from processor.game.rulings import Adjustment, Challenge, Grant, Revival, Rulings
from processor.game.swords.by_the_gm import SwordDuel
from processor.reading.rulings.adjustments import read_adjustments
from tests.reading.readers import ARMAND, BERTRAND, DENIS, EMILE, GASTON, MOREL, context, only_error, rulings

EXAMPLE = """\
causes:
  - for: Armand de Valcourt
    against: Bertrand Lefèvre
    why: wife
adjust:
  - character: Claude Morel
    sp: 3                      # also cash, skill, level, health: each a change, not a new value
    reason: Promoted to captain
sword duels:
  - between: Denis Roche, Claude Morel
    winner: Denis Roche        # or draw
    damage: {Claude Morel: 40}
notice: Text for the top of the gazette.
"""
CAUSE = "causes:\n- for: Armand\n  against: Denis\n"


def test_the_manuals_example():
    assert rulings(EXAMPLE) == (
        Rulings(
            causes=[Grant(ARMAND, BERTRAND, "wife")],
            adjust=[Adjustment(MOREL, "sp", 3, "Promoted to captain")],
            sword_duels=[SwordDuel((DENIS, MOREL), DENIS, {MOREL: 40})],
            notice="Text for the top of the gazette.",
        ),
        [],
    )


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("", Rulings()),
        ("revive: Émile, Gaston", Rulings(revive=[Revival(EMILE), Revival(GASTON)])),
        ("cancel affair: Denis, Morel", Rulings(cancel_affair=[(MOREL, DENIS)])),
        (CAUSE + "  why: wife   # so pistols", Rulings(causes=[Grant(ARMAND, DENIS, "wife")])),
        (CAUSE + "  why: His wife", Rulings(causes=[Grant(ARMAND, DENIS, "wife")])),
        (CAUSE + '  why: "Cards"', Rulings(causes=[Grant(ARMAND, DENIS, "Cards")])),
        (
            "challenges:\n- between: Armand, Denis\n  challenger: Denis",
            Rulings(challenges=[Challenge(DENIS, ARMAND)]),
        ),
    ],
)
def test_what_a_ruling_means(text, meant):
    assert rulings(text) == (meant, [])


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("adjust:\n- character: Morel\n  sp: 1\n  reason: Won\n  money: 30", 5, '"money" is not a key'),
        ("adjust:\n- character: Morel\n  sp: 1\n  sp: 2", 4, "already given"),
        ("adjust:\n- character: Morel", 2, "changes nothing"),
        ("adjust:\n- character: Gaston\n  sp: 1", 2, "dead"),
        ("sp: 3", 1, '"adjust:"'),
        ("revive: Armand", 1, "alive"),
        ("revive:\n- Gaston\n- Huet", 3, "already"),
        ("cancel affair: Armand, Denis", 1, "no affair"),
        ("challenges:\n- between: Denis, Morel", 2, "an affair already"),
        ("challenges:\n- between: Armand, Denis\n  challenger: Morel", 2, "must be the two"),
        (
            "challenges:\n- challenger: Armand\n  challenged: Denis\n  against: Morel",
            2,
            "different characters",
        ),
        ("sword duels:\n- between: Armand, Denis\n  winner: Morel", 2, "among the two"),
        (CAUSE + "  why: wife\nsword duels:\n- between: Armand, Denis\n  winner: draw", 6, "pistols"),
    ],
)
def test_a_mistake_is_named_on_its_line(text, line, says):
    found, message = only_error(rulings(text)[1])
    assert (found, says in message) == (line, True), message


def test_a_misspelt_section_is_not_printed_with_the_notice():
    found, problems = rulings("notice: Hello\nawards:\n  - character: Morel\n    sp: 3")
    assert (found.notice, problems[0].line, problems[0].severity) == ("Hello", 2, "error")


def adjust(text):
    problems = read_adjustments(text.encode(), "adjust.csv", context(), rulings := Rulings())
    return rulings.adjust, problems


@pytest.mark.parametrize(
    "sheet",
    [
        'character,sp,cash,skill,reason\nMorel,,"-1,200",0.25,Fined\n',
        'character,cash,skill,reason\nMorel,"(1,200)",0.25,Fined\n',
        "March awards\n\nName;Status Points;Crowns;Pistol Skill;Why\nMorel;0;−1.200;0,25;Fined\n;;;;\n",
        "character\tcash\tskill\treason\nMorel\t-1 200 Cr\t+.25\tFined",
    ],
)
def test_an_adjust_sheet_however_it_was_saved(sheet):
    meant = [Adjustment(MOREL, "cash", -1200, "Fined"), Adjustment(MOREL, "skill", Decimal("0.25"), "Fined")]
    assert adjust(sheet) == (meant, [])


@pytest.mark.parametrize(
    ("sheet", "line", "says"),
    [
        ("character,cash\nMorel,1.200", 2, "two ways"),
        ("character,cash\nMorel,1,200", 2, "no heading"),
        ("character,cash\n,5", 2, "names no character"),
        ("character,sp,csah\nMorel,1,5", 1, '"cash"'),
        ("character,mood\nMorel,Why", 1, "No column changes"),
    ],
)
def test_a_mistake_in_an_adjust_sheet_is_named(sheet, line, says):
    found, message = only_error(adjust(sheet)[1])
    assert (found, says in message) == (line, True), message
