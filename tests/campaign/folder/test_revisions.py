"""Numbered revisions, and dice that are published late."""

import hmac
import json

from tests.campaign.folder.paris import (
    APRIL,
    ARMAND,
    BERTRAND,
    MOREL,
    ORSAY,
    back_up,
    backups,
    first_duel,
    months_run,
    second_duel,
)


def gazette(gm, month="1791-03"):
    return json.loads(gm.read(f"reports/{month}/gazette.json"))


def said_to_have_changed(gm):
    text = " ".join(gm.read("reports/1791-03/gazette.txt").split())
    listed = text.partition("These duels have changed:")[2].partition(".")[0]
    return {name for name in (ARMAND, BERTRAND, MOREL, ORSAY) if name in listed}


def correct(gm, **orders):
    gm("send")
    gm("undo", "--force")
    gm.play(**orders)


def test_a_month_that_has_been_mailed_needs_force(played):
    played("send")
    assert "--force" in played("undo", status=1).stderr
    assert (months_run(played), backups(played)) == (["1791-03"], [])


def test_each_correction_is_numbered_keeps_the_seed_and_names_the_duels_changed_since_the_last(played):
    seed = gazette(played)["seed"]
    correct(played, **first_duel(paces=10))
    assert (gazette(played)["revision"], said_to_have_changed(played)) == (1, {ARMAND, BERTRAND})
    correct(played, **second_duel(paces=10))
    assert (gazette(played)["revision"], said_to_have_changed(played)) == (2, {MOREL, ORSAY})
    correct(played)
    assert (gazette(played)["revision"], said_to_have_changed(played)) == (3, set())
    assert gazette(played)["seed"] == seed
    played("audit")


def test_a_correction_that_nobody_saw_takes_no_number(played):
    correct(played, **first_duel(paces=10))
    assert "correction" in played("undo").stdout
    played.play(**first_duel(), **second_duel(paces=10))
    assert (gazette(played)["revision"], said_to_have_changed(played)) == (1, {MOREL, ORSAY})


def test_a_restore_to_before_a_mailed_month_makes_it_a_correction(ordered):
    copy = back_up(ordered)
    ordered("run")
    ordered("send")
    ordered("restore", copy)
    ordered.play(**first_duel(paces=10))
    assert (gazette(ordered)["revision"], said_to_have_changed(ordered)) == (1, {ARMAND, BERTRAND})


def test_a_restore_neither_sends_a_letter_twice_nor_uses_a_number_twice(played):
    copy = back_up(played)
    correct(played, **first_duel(paces=10))
    played("send")
    played("restore", copy)
    (played.root / "outbox").rename(played.root / "sent")
    played("send")
    assert list(played.root.glob("outbox/*")) == []
    played("undo", status=1)
    correct(played)
    assert (gazette(played)["revision"], said_to_have_changed(played)) == (2, {ARMAND, BERTRAND})


def test_a_restore_remembers_every_mailed_month_that_had_been_undone(ordered):
    copy = back_up(ordered)
    ordered("run")
    ordered.play("1791-04", **APRIL)
    ordered("send")
    for command in (["undo", "--force"], ["undo", "--force"], ["restore", copy], ["run"], ["run"]):
        ordered(*command)
    assert [gazette(ordered, month)["revision"] for month in ("1791-03", "1791-04")] == [1, 1]


def test_turning_publish_dice_on_publishes_the_earlier_months_once(ordered):
    ordered.settings("rules:\n  publish dice: no\n")
    march = ordered.play("1791-03")
    ordered.play("1791-04")
    assert (gazette(ordered)["seed"], gazette(ordered, "1791-04")["earlier_dice"]) == (None, [])
    ordered.settings("rules:\n  publish dice: yes\n")
    ordered.play("1791-05")
    ordered.play("1791-06")
    earlier = gazette(ordered, "1791-05")["earlier_dice"]
    assert [(dice["month"], dice["seed"]) for dice in earlier] == [
        (month, hmac.digest(b"test", month.encode(), "sha256").hex()) for month in ("1791-03", "1791-04")
    ]
    assert earlier[0]["rolls"] == march["rolls"] != []
    assert gazette(ordered, "1791-06")["earlier_dice"] == []
