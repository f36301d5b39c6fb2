"""Reading a real IMAP server."""

import os
from datetime import timedelta

import pytest

from processor.campaign.folder.paths import Folder
from processor.mail import imap as mailboxes
from processor.store.mail import inbox
from tests.campaign.mail.letters import ARMAND, BERTRAND, FILED, counts, filed, hand_in, letter, orders


class PowerCut(BaseException):
    pass


def test_each_message_is_read_once_and_left_as_it_was(paris, connect, imap):
    assert "0 new messages" in connect(paris)("fetch").stdout
    imap.deliver(letter(orders(paris)))
    assert "1 new message" in paris("fetch").stdout
    assert "0 new messages" in paris("fetch").stdout
    assert imap.flags() == [set()]


def test_mail_older_than_the_campaign_is_not_read(paris, connect, imap):
    created = Folder(paris.root).facts.created
    for age in (timedelta(days=30), timedelta(seconds=1)):
        imap.deliver(letter("character: Armand\nkey: 7KQ2-M9XD\nweeks: rest"), created - age)
    imap.deliver(letter(orders(paris, who=BERTRAND), BERTRAND), created)
    assert "1 new message" in connect(paris)("fetch").stdout
    assert filed(paris) == ["orders/1791-03/bertrand-lefevre.yaml"]


def test_a_change_of_uidvalidity_repeats_nothing_and_misses_nothing(paris, connect, smtp, imap):
    old = [letter(orders(paris, f"weeks: {activity}")) for activity in ("carouse", "practice")]
    for message in old:
        imap.deliver(message)
    connect(paris)("fetch")
    imap.reset()
    for message in (letter(orders(paris, who=BERTRAND), BERTRAND), *reversed(old)):
        imap.deliver(message)
    assert "1 new message" in paris("fetch").stdout
    assert "weeks: practice" in paris.read(FILED)
    paris("send")
    assert counts(smtp.take()) == {ARMAND: 2, BERTRAND: 1}


def test_older_orders_moved_in_from_spam_do_not_replace_newer(paris, connect, imap, time):
    imap.deliver(letter(orders(paris, "weeks: practice")))
    imap.deliver(letter(orders(paris, "weeks: carouse")), time.now - timedelta(hours=1))
    assert "a later message" in connect(paris)("fetch").stdout
    assert "weeks: practice" in paris.read(FILED)


def test_a_crash_between_filing_and_recording_loses_and_doubles_nothing(
    paris, connect, smtp, imap, monkeypatch
):
    def cut(*_):
        raise PowerCut

    paris.orders(typed="character: Armand\nweeks: carouse\n")
    imap.deliver(letter(orders(paris)))
    with monkeypatch.context() as patch, pytest.raises(PowerCut):
        patch.setattr(inbox, "save_handled", cut)
        connect(paris)("fetch")
    assert "1 new message" in paris("fetch").stdout
    assert filed(paris) == [FILED]
    assert len(list(paris.root.glob("orders/1791-03/earlier/*"))) == 1
    paris("send")
    assert counts(smtp.take()) == {ARMAND: 1}


def test_of_a_message_over_the_limit_only_the_headers_are_fetched(paris, connect, imap, monkeypatch):
    monkeypatch.setattr(mailboxes, "MOST_BYTES", 1000)
    imap.deliver(letter(orders(paris) + "padding\n" * 200))
    assert f"From {ARMAND}: parked, it is larger than the limit" in connect(paris)("fetch").stdout
    (parked,) = paris.root.glob("parked/*.eml")
    assert b"padding" not in parked.read_bytes()


def test_with_no_server_fetch_says_what_to_do(paris):
    assert "--from" in paris("fetch", status=1).stderr


def test_orders_are_on_the_disk_before_the_message_is_marked_as_handled(paris, monkeypatch):
    synced, sync, save = [], os.fsync, inbox.save_handled

    def save_handled(*arguments):
        assert (paris.root / FILED).stat().st_ino in synced
        assert os.name == "nt" or (paris.root / FILED).parent.stat().st_ino in synced
        save(*arguments)

    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(os.fstat(handle).st_ino) or sync(handle))
    monkeypatch.setattr(inbox, "save_handled", save_handled)
    assert "filed" in hand_in(paris, letter(orders(paris))).stdout


def test_spam_does_not_push_parked_orders_out_of_status(paris, connect, imap, time):
    imap.deliver(letter(orders(paris), "armand@work.example.org"))
    imap.deliver(letter("What is my key?", BERTRAND))
    for number in range(30):
        time.wait(minutes=1)
        imap.deliver(letter("Cheap pistols!", f"spam{number}@example.org"))
    connect(paris)("fetch")
    status = paris("status").stdout
    assert 0 < status.index("armand@work") < status.index(BERTRAND) < status.index("spam29@")
    assert "And 11 more" in status
