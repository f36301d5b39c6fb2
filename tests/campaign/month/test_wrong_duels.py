"""Nobody fights a duel other than the one that he ordered."""

import pytest

ARMAND, BERTRAND = "character: Armand\nchallenge: Bertrand\n", "character: Bertrand\naccept: Armand\n"


def duel_of(turn):
    (duel,) = turn["duels"]
    return duel["result"], duel["why"], bool(duel["shots"])


def letter(gm, slug, month="1791-03"):
    return " ".join(gm.read(f"reports/{month}/players/{slug}.txt").replace("|", "").split())


def warnings(gm, text):
    (checked,) = gm.json("check", gm.write("draft.txt", text), "--json", status=None)
    return " ".join(warning["message"] for warning in checked["warnings"])


def test_a_challenge_with_swords_that_is_accepted_is_with_swords(gm):
    gm.play(a=f"{ARMAND}weapons: swords\nterms: death")
    assert "with swords" in letter(gm, "bertrand-lefevre")
    assert warnings(gm, BERTRAND) == ""
    assert duel_of(gm.play("1791-04", b=BERTRAND)) == ("queued", "swords", False)


def test_one_whose_cause_would_turn_swords_into_pistols_is_warned(gm):
    gm.play(a=f"{ARMAND}weapons: swords", gm="causes:\n- for: Bertrand\n  against: Armand")
    assert "PISTOLS" in warnings(gm, BERTRAND)
    assert warnings(gm, f"{BERTRAND}weapons: swords") == ""


@pytest.mark.parametrize("blade", ["rapier", "Sabres", "épée", "my trusty small-sword"])
def test_a_blade_is_answered_with_swords(gm, blade):
    gm.orders(a=f"{ARMAND}weapons: {blade}")
    (checked,) = gm.json("check", "--json", status=1)
    assert 'write "swords"' in checked["errors"][0]["message"]


@pytest.mark.parametrize(
    "slip",
    [
        "weapons: rapier",
        "wepons: swords",
        "weapons maybe swords",
        "blade: rapier",
        "terms: blood\nterms: death",
        "with swords I suppose\npaces: 10",
        "shots:\n- fire\n- lunge",
    ],
)
def test_a_forced_month_puts_off_a_duel_whose_plan_was_not_understood_once(gm, slip):
    assert "put off" in warnings(gm, BERTRAND + slip)
    turn = gm.play("1791-03", "--force", a=ARMAND, b=BERTRAND + slip)
    assert duel_of(turn) == ("postponed", "plan", False)
    assert [line["amount"] for line in turn["ledger"] if "Bertrand" in line["reason"]] == [-2]  # no Cause
    assert "a line of your plan was not understood" in letter(gm, "bertrand-lefevre")
    assert "a line of the plan of Bertrand Lefèvre" in letter(gm, "armand-de-valcourt")
    assert "understood" not in gm.read("reports/1791-03/gazette.txt")
    assert "will stand" in warnings(gm, BERTRAND + slip)
    assert duel_of(gm.play("1791-04", "--force", b=BERTRAND + slip))[2]
    gm("audit")


@pytest.mark.parametrize("slip", ["weeeks: rest", "weeks: rest\nloan: 200", "pay: 5 to Nobody Known"])
def test_an_error_elsewhere_puts_off_no_duel(gm, slip):
    assert duel_of(gm.play("1791-03", "--force", a=ARMAND, b=BERTRAND + slip))[2]


@pytest.mark.parametrize(("mended", "fought"), [("", False), ("plan for: Bertrand\npaces: 30", True)])
def test_a_plan_stays_in_doubt_until_it_is_replaced_or_has_put_the_duel_off(gm, mended, fought):
    gm.play("1791-03", "--force", a=f"{ARMAND}weapons: rapier")
    assert duel_of(gm.play("1791-04", a=f"character: Armand\n{mended}", b=BERTRAND))[2] == fought
