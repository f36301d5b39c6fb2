"""A database that cannot be trusted is refused, with a remedy, and nothing is touched."""

import pytest

from processor.store import database
from tests.campaign.folder.damage import SPOILT, overwrite_a_page
from tests.campaign.folder.paris import ARMAND, backups, by_hand, files_under, months_run

READING = (["status"], ["check"], ["history", "standings"], ["sql", "SELECT 1"], ["audit"])
WRITING = (["run", "--force"], ["undo"], ["backup"], ["send"], ["reports"], ["roster", "retire", ARMAND])


@pytest.mark.parametrize("how", SPOILT)
def test_reading_and_writing_commands_refuse_alike(played, how):
    spoil, cause = SPOILT[how]
    spoil(played)
    before = files_under(played.root)
    for command in (*READING, *WRITING):
        refusal = played(*command, status=1).stderr
        assert cause in refusal and ("Upgrade" if how == "newer" else "tenpaces restore") in refusal
    assert files_under(played.root) | {".lock": b""} == before | {".lock": b""}


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE months SET record = substr(record, 1, 100)",
        "UPDATE months SET record = 'Text'",
        "DELETE FROM identities WHERE slug = 'claude-morel'",
        "INSERT INTO roster_changes (month, row) VALUES ('1791-04', '{\"slug\": 7}')",
        "INSERT INTO roster_changes (month, row) VALUES ('1791-04', 'Text')",
    ],
)
def test_a_row_that_makes_no_sense_is_refused_by_whatever_needs_it(played, edit):
    by_hand(played, edit)
    for command in (["status"], ["run", "--force"], ["undo"], ["roster", "export"], ["audit"]):
        assert "tenpaces restore" in played(*command, status=1).output
    assert months_run(played) == ["1791-03"]


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE deadlines SET due = 'Tuesday'",
        "INSERT INTO revisions VALUES ('1791-04', 'one', '{}', NULL, NULL)",
    ],
)
def test_a_time_or_a_number_that_is_not_one_is_refused(played, edit):
    by_hand(played, edit)
    for command in (["status"], ["run", "--force"]):
        assert "tenpaces restore" in played(*command, status=1).stderr


def test_a_file_too_large_to_check_each_time_is_checked_by_audit_and_backup(played, monkeypatch):
    monkeypatch.setattr(database, "_CHECKED_WHOLE_UP_TO", 0)
    overwrite_a_page(played)
    for command in ("audit", "backup", "undo"):
        assert "tenpaces restore" in played(command, status=1).output
    assert backups(played) == []


def test_a_missing_database_is_not_made_afresh(played):
    (played.root / "campaign.db").unlink()
    for command in (*READING, *WRITING):
        assert "tenpaces restore" in played(*command, status=1).stderr
    assert not (played.root / "campaign.db").exists()
