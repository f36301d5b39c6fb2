"""Files that Excel, a browser or a database viewer has open."""

import pytest

from processor.campaign import restore
from tests.campaign.folder.paris import APRIL, back_up, backups, files_under, months_run
from tests.campaign.folder.windows import hold_open


def test_excels_lock_file_stops_no_backup_undo_or_restore(played, monkeypatch):
    lock = played.write("orders/1791-03/~$adjust.xlsx", b"GM")
    hold_open(monkeypatch, lock.name, readable=False)
    copy = back_up(played)
    played("undo")
    played("restore", copy)
    assert months_run(played) == ["1791-03"] and lock.exists()


@pytest.mark.parametrize("name", ["campaign.db", "orders/1791-03/adjust.csv"])
def test_a_restore_names_the_file_that_is_open_and_changes_nothing(played, monkeypatch, name):
    copy = back_up(played)
    played.write("orders/1791-03/adjust.csv", "character,sp\n")
    before = files_under(played.root)
    hold_open(monkeypatch, name.rpartition("/")[2])
    assert f"{played.root / name} cannot be replaced" in played("restore", copy, status=1).stderr
    assert files_under(played.root) == before


def test_a_database_opened_during_a_restore_is_named_and_the_restore_is_finished_later(played, monkeypatch):
    copy = back_up(played)
    played.play("1791-04", **APRIL)
    with monkeypatch.context() as patch:
        patch.setattr(restore, "refuse_if_held_open", lambda *_: None)
        hold_open(patch, "campaign.db")
        for command in (["restore", copy], ["status"]):
            assert f"{played.root / 'campaign.db'} cannot be replaced" in played(*command, status=1).stderr
    assert "(1791-04) is open" in played("status").stdout
    assert len(backups(played, "restore")) == 1


def test_a_report_that_is_open_stops_no_restore_and_goes_when_it_can(played, monkeypatch):
    copy = back_up(played)
    played.play("1791-04", **APRIL)
    with monkeypatch.context() as patch:
        hold_open(patch, "gm.html")
        played("restore", copy)
        assert "older than" not in played("status").stdout
    played("backup")
    assert not (played.root / "reports/1791-04").exists() and played.turn()["month"] == "1791-03"
