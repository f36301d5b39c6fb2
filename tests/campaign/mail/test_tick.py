"""What `tick` does as a deadline comes and goes."""

import socket

import pytest

from processor.campaign.mail import tick
from processor.campaign.month import run
from processor.store import campaign
from tests.campaign.mail.letters import (
    ARMAND,
    BERTRAND,
    CLAUDE,
    GM,
    ORSAY,
    PLAYERS,
    counts,
    letter,
    orders,
    text_of,
    words,
)
from tests.campaign.mail.servers import HOST

ATTENDED = "deadline: 2091-01-10 18:00, every: 14 days"
UNATTENDED = f"{ATTENDED}, unattended: yes"
REPORTS = dict.fromkeys([*PLAYERS, GM], 1)


def months_run(gm):
    return sorted(path.name for path in gm.root.glob("reports/1791-*"))


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind((HOST, 0))
        yield held.getsockname()[1]


def test_those_without_orders_are_reminded_once(paris, connect, smtp, time):
    connect(paris, f"{ATTENDED}, remind: 1 day").orders(armand="character: Armand\n")
    time.set("2091-01-09 17:59")
    assert paris("tick").output == ""
    for _ in range(2):
        time.wait(minutes=10)
        paris("tick")
    assert counts(smtp.take()) == {BERTRAND: 1, CLAUDE: 1, ORSAY: 1}


def test_a_debtor_is_reminded_that_he_will_march_and_not_that_he_will_be_nmr(paris, connect, smtp, time):
    with_the_front = "\nrules:\n  town: yes\n  front: yes\n"
    paris.settings(with_the_front)
    paris("roster", "set", "Armand", "cash=0", "income=0", "debt=500", "debt due=1791-03")
    paris.play()
    paris("send")
    connect(paris, f"{ATTENDED}, remind: 1 day").settings(paris.read("campaign.yaml") + with_the_front)
    time.set("2091-01-09 18:01")
    paris("tick")
    mail = smtp.take()
    debtors, others = (words(text_of(mail[address][0])) for address in (ARMAND, BERTRAND))
    assert "will march to the front. That is no NMR." in debtors and "counts as an NMR" not in debtors
    assert "counts as an NMR" in others and "will march" not in others


def test_a_reminder_that_is_held_up_is_dropped_when_the_orders_come(paris, connect, smtp, imap, time):
    time.set("2091-01-09 18:00")
    smtp.refuse["RCPT", ARMAND] = "451 Later"
    connect(paris, ATTENDED)("tick", status=1)
    smtp.reset()
    time.wait(hours=1)
    imap.deliver(letter(orders(paris)))
    paris("tick")
    assert [message["Subject"] for message in smtp.take()[ARMAND]] == ["Paris 1791: orders accepted"]


def test_attended_the_gm_gets_one_preview_and_nothing_is_run(paris, connect, smtp, time):
    connect(paris, ATTENDED, more="gm: me@example.org").orders(armand="character: Armand\npress: Hear ye\n")
    time.set("2091-01-10 18:00")
    for _ in range(2):
        paris("tick")
        time.wait(days=2)
    boxes = smtp.take()
    assert counts(boxes) == {"me@example.org": 1}
    assert "Hear ye" in words(boxes["me@example.org"][0])
    assert months_run(paris) == []


def test_unattended_it_runs_as_with_force_and_one_month_only(paris, connect, smtp, time):
    connect(paris, UNATTENDED).orders(armand="character: Armand\nweeks: dance\n")
    time.set("2091-06-01 00:00")
    for _ in range(2):
        paris("tick")
    assert months_run(paris) == ["1791-03"]
    assert counts(smtp.take()) == REPORTS


def test_an_error_in_the_rulings_stops_the_run_and_the_gm_is_told(paris, connect, smtp, time):
    connect(paris, UNATTENDED).orders(gm="adjsut: 3\n")
    time.set("2091-01-10 18:00")
    for _ in range(2):
        paris("tick", status=1)
    (notice,) = smtp.take()[GM]
    assert "adjsut" in words(notice)
    assert months_run(paris) == []
    paris.orders(gm="notice: Mended\n")
    paris("tick")
    assert counts(smtp.take()) == REPORTS


def test_no_month_is_run_while_the_mailbox_cannot_be_read(paris, connect, smtp, time, closed_port):
    connect(paris, UNATTENDED, imap_port=closed_port)
    time.set("2091-01-09 18:00")
    paris("tick", status=1)
    assert smtp.take() == {}
    time.set("2091-01-10 18:00")
    for hours in (1, 24, 1):
        paris("tick", status=1)
        time.wait(hours=hours)
    assert ["cannot be fetched" in notice["Subject"] for notice in smtp.take()[GM]] == [True, True]
    assert months_run(paris) == []


def test_the_gm_is_told_of_a_strangers_orders_but_not_of_spam(paris, connect, smtp, imap):
    imap.deliver(letter("Cheap pistols!", "spam@example.org"))
    imap.deliver(letter(orders(paris), "armand@work.example.org"))
    connect(paris)("tick")
    boxes = smtp.take()
    assert counts(boxes) == {GM: 1}
    assert "armand@work.example.org" in words(boxes[GM][0])
    assert "spam" not in words(boxes[GM][0])


def test_undo_pauses_it_until_the_gm_runs_by_hand(paris, connect, smtp, imap, time):
    time.set("2091-01-10 18:00")
    connect(paris, UNATTENDED)("tick")
    paris("undo", "--force")
    smtp.reset()
    imap.deliver(letter(orders(paris, month="April 1791")))
    assert "Paused" in paris("tick").stdout
    assert (months_run(paris), smtp.take()) == ([], {})
    paris.play(gm="notice: A second edition")
    paris("tick")
    assert counts(smtp.take()) == dict.fromkeys(PLAYERS, 1) | {ARMAND: 2}


def test_sending_by_hand_after_an_undo_does_not_let_it_run_the_month_again(paris, connect, time):
    time.set("2091-01-10 18:00")
    connect(paris, UNATTENDED)("tick")
    paris("undo", "--force")
    paris("send")
    assert paris("tick").output == ""
    assert months_run(paris) == []


class PowerCut(BaseException):
    pass


def cut_short(gm, monkeypatch, module, name):
    def cut(*_, **__):
        raise PowerCut

    with monkeypatch.context() as patch, pytest.raises(PowerCut):
        patch.setattr(module, name, cut)
        gm("tick")


def test_a_tick_killed_after_the_month_is_saved_still_tells_the_gm(paris, connect, smtp, time, monkeypatch):
    time.set("2091-01-10 18:00")
    cut_short(connect(paris, UNATTENDED), monkeypatch, run, "write_set")
    paris("tick")
    assert [notice["Subject"] for notice in smtp.take()[GM]] == ["Paris 1791: March 1791 has been run"]


def test_the_notice_of_a_month_has_its_gazette(paris, connect, smtp, time):
    time.set("2091-01-10 18:00")
    connect(paris, UNATTENDED).orders(armand="character: Armand\npress: Hear ye\n")
    paris("tick")
    assert "Hear ye" in words(smtp.take()[GM][0])


def test_a_tick_killed_after_mail_is_parked_still_tells_the_gm(paris, connect, smtp, imap, monkeypatch):
    imap.deliver(letter(orders(paris), "armand@work.example.org"))
    cut_short(connect(paris), monkeypatch, tick, "tell_of_mail")
    for _ in range(2):
        paris("tick")
    assert ["armand@work" in words(notice) for notice in smtp.take()[GM]] == [True]


def test_a_tick_killed_after_a_refusal_still_tells_the_gm(gm, connect, smtp, monkeypatch):
    smtp.refuse["RCPT", BERTRAND] = "550 5.1.1 No such user"
    cut_short(connect(gm), monkeypatch, campaign, "hold_mail")
    for _ in range(2):
        gm("tick")
    assert [BERTRAND in words(notice) for notice in smtp.take()[GM]] == [True]


def test_with_an_older_database_it_tells_only_the_gm_and_once_a_day(paris, connect, smtp, imap, time):
    older = (connect(paris, UNATTENDED).root / "campaign.db").read_bytes()
    time.set("2091-01-10 18:00")
    paris("tick")
    smtp.reset()
    database = paris.write("campaign.db", older)
    imap.deliver(letter(orders(paris)))
    for hours in (1, 24, 1):
        assert "older than its reports" in paris("tick", status=1).stderr
        time.wait(hours=hours)
    boxes = smtp.take()
    assert (counts(boxes), database.read_bytes()) == ({GM: 2}, older)
    assert "older than its reports" in words(boxes[GM][0])
