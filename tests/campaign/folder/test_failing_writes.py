"""A full disk, a folder that cannot be written, and a second writer."""

import shutil
import sys

import pytest
from sqlalchemy import Engine, event

from tests.campaign.folder.paris import back_up, backups, files_under, finish, first_duel, months_run, start
from tests.campaign.folder.windows import hold_open

needs_a_limit = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")


def test_a_run_that_fills_the_database_has_not_begun(ordered, undisturbed):
    def no_more_pages(connection, _):
        connection.execute("PRAGMA max_page_count = 1")  # SQLite raises this to what the file has

    before = (ordered.root / "campaign.db").read_bytes()
    event.listen(Engine, "connect", no_more_pages)
    try:
        refusal = ordered("run", status=1).stderr
    finally:
        event.remove(Engine, "connect", no_more_pages)
    assert "disk is full" in refusal and "has room" in refusal
    assert (ordered.root / "campaign.db").read_bytes() == before
    assert files_under(ordered.root / "reports") == {}
    ordered("run")
    assert ordered.turn() == undisturbed.turn()


@needs_a_limit
def test_a_run_whose_commit_cannot_be_written_has_not_begun(ordered, undisturbed):
    status, errors = finish(start(ordered, "limit", (ordered.root / "campaign.db").stat().st_size, "run"))
    assert status == 1 and "has room" in errors and "Traceback" not in errors
    ordered("run")
    assert ordered.turn() == undisturbed.turn()


@needs_a_limit
def test_an_undo_with_no_room_for_its_backup_is_refused(played):
    status, errors = finish(start(played, "limit", 20_000, "undo"))
    assert status == 1 and "has room" in errors and "Traceback" not in errors
    assert (months_run(played), files_under(played.root / "backups")) == (["1791-03"], {})


def test_a_month_whose_reports_cannot_be_written_is_saved_and_holds_nothing_up(ordered, undisturbed):
    obstacle = ordered.write("reports", "A file, where the folder should be.")
    assert "has been run and saved" in ordered("run", status=1).stderr
    for command in ("status", "audit", "backup", "send"):
        ordered(command)
    ordered("restore", backups(ordered)[0])
    ordered("reports", status=1)
    obstacle.unlink()
    ordered("send")
    assert files_under(ordered.root / "reports") == files_under(undisturbed.root / "reports")


def test_reports_that_an_undo_could_not_remove_are_replaced(played, monkeypatch):
    with monkeypatch.context() as patch:
        hold_open(patch, "turn.json")
        played("undo")
        played.orders(**first_duel(paces=10))
        played("run", status=None)
    played("send")
    assert [duel["paces"] for duel in played.turn()["duels"]].count(10) == 1


def test_reports_that_were_thrown_away_come_back(played, undisturbed):
    shutil.rmtree(played.root / "reports")
    played("send")
    assert files_under(played.root / "reports") == files_under(undisturbed.root / "reports")


@pytest.mark.parametrize("moment", ["before commit", "after commit"])
def test_the_second_of_two_writers_is_refused_and_a_reader_is_not(ordered, undisturbed, moment):
    copy = back_up(ordered)
    first = start(ordered, "wait", moment, "run")
    try:
        assert first.stdout.readline() == "waiting\n"
        for command in (["run"], ["undo"], ["restore", copy], ["roster", "retire", "Armand"]):
            assert "Another job" in ordered(*command, status=1).stderr
        ordered("status")
    finally:
        status, errors = finish(first)
    assert status == 0, errors
    assert months_run(ordered) == ["1791-03"]
    assert files_under(ordered.root / "reports") == files_under(undisturbed.root / "reports")
