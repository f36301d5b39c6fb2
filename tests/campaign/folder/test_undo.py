"""What an undo takes back, and what it keeps."""

import pytest

from tests.campaign.folder.paris import (
    APRIL,
    ARMAND,
    BERTRAND,
    MOREL,
    ORSAY,
    backups,
    duellist,
    files_under,
    months_run,
)

DEATH = f"adjust:\n  - character: {MOREL}\n    health: -500\n    reason: A fever\n"
HEIR = "Gaston Neuf"


def test_with_no_month_run_there_is_nothing_to_undo(gm):
    assert "No month has been run" in gm("undo", status=1).stderr
    assert backups(gm) == []


def test_the_same_orders_give_the_same_reports_and_they_are_mailed_once(played, undisturbed):
    played("undo")
    assert (months_run(played), files_under(played.root / "reports")) == ([], {})
    assert played.json("sql", "SELECT * FROM ledger", "--format", "json") == []
    played("run")
    assert files_under(played.root / "reports") == files_under(undisturbed.root / "reports")
    played("send")
    assert len(list(played.root.glob("outbox/*-report-*"))) == 4


def test_the_unsent_reports_of_an_undone_month_never_go(played):
    played("undo")
    assert "Paused" in played("tick").output
    played("send")
    assert list(played.root.glob("outbox/*-report-*")) == []


def test_correcting_one_order_changes_only_what_depends_on_it(played):
    def of(turn, *names):
        return (
            [sheet for sheet in turn["characters"] if sheet["name"] in names],
            [line for line in turn["ledger"] if line["character"] in names],
            [duel for duel in turn["duels"] if duel["challenger"] in names],
        )

    before = played.turn()
    played("undo")
    after = played.play(armand=duellist(ARMAND, "withdraw", BERTRAND))
    assert of(after, MOREL, ORSAY) == of(before, MOREL, ORSAY)
    assert of(after, ARMAND, BERTRAND) != of(before, ARMAND, BERTRAND)


def test_addresses_keys_additions_and_next_months_orders_survive(played):
    old_key = played.key(MOREL)
    played("roster", "set", ARMAND, "--email", "moved@example.org")
    played("roster", "set", MOREL, "--new-key")
    played("roster", "add", "Denis Roche", "--email", "denis@example.org")
    played.orders("1791-04", **APRIL)
    before = played.roster()
    played("undo")
    assert "Denis Roche" not in [sheet["name"] for sheet in played.play("1791-03")["characters"]]
    assert played.roster() == before
    assert before[MOREL]["key"] != old_key and before[ARMAND]["email"] == "moved@example.org"
    assert played.read("orders/1791-04/armand.yaml") == APRIL["armand"]
    assert "Denis Roche" in [sheet["name"] for sheet in played.play("1791-04")["characters"]]
    played("audit")


def test_two_months_can_be_taken_back_and_run_again(played):
    played("roster", "set", ARMAND, "--cash", "7")
    march, april = played.turn(), played.play("1791-04", **APRIL)
    played("undo")
    played("undo")
    assert (played.play("1791-03"), played.play("1791-04")) == (march, april)


@pytest.fixture
def succeeded(gm):
    """Claude Morel died in March, and his player took a new character in April."""
    gm.play(gm=DEATH)
    gm.play("1791-04", morel=f"character: {MOREL}\nnew character: {HEIR}\n")
    return gm


def test_a_new_character_comes_back_with_the_same_figures_address_and_key(succeeded):
    succeeded("roster", "set", HEIR, "--email", "gaston@example.org", "--new-key")
    before = succeeded.roster()[HEIR]
    succeeded("undo")
    assert HEIR not in succeeded.roster()
    succeeded.play("1791-04")
    assert succeeded.roster()[HEIR] == before


def test_a_new_character_follows_a_player_who_moved_before_the_second_run(succeeded):
    succeeded("undo")
    succeeded("roster", "set", MOREL, "--email", "moved@example.org")
    succeeded.play("1791-04")
    assert succeeded.roster()[HEIR]["email"] == "moved@example.org"


def test_another_player_who_takes_the_name_gets_neither_the_address_nor_the_key(succeeded):
    before = succeeded.roster()[HEIR]
    succeeded("undo")
    succeeded("roster", "add", HEIR)
    after = succeeded.roster()[HEIR]
    assert after["email"] is None and after["key"] != before["key"]


def test_an_undo_that_a_roster_change_depends_on_is_refused(succeeded):
    succeeded("roster", "set", HEIR, "--cash", "12345")
    assert HEIR in succeeded("undo", "--force", status=1).stderr
    assert (months_run(succeeded), backups(succeeded)) == (["1791-03", "1791-04"], [])
    succeeded("undo", "--drop-changes")
    succeeded.play("1791-04")
    assert succeeded.roster()[HEIR]["cash"] != 12345


def test_a_new_character_cannot_take_over_one_added_for_a_later_month(succeeded):
    succeeded("roster", "add", "Denis Roche", "--email", "denis@example.org")
    succeeded("undo")
    succeeded.orders("1791-04", morel=f"character: {MOREL}\nnew character: Denis Roche\n")
    assert "Denis Roche" in succeeded("run", status=1).stderr
    assert succeeded.roster()["Denis Roche"]["email"] == "denis@example.org"
