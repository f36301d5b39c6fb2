"""What `send` does when the server, or this machine, fails."""

import pytest

from processor.store.mail import outbox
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
    words,
)

EVERYONE = dict.fromkeys(PLAYERS, 1)
QUOTA = "550 5.4.5 Daily user sending limit exceeded."


class PowerCut(BaseException):
    pass


def bounce(address, original="", action="failed"):
    return (
        "From: Mail Delivery Subsystem <mailer-daemon@example.org>\nSubject: Delivery Status Notification\n"
        "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n"
        "--b\n\nIt was not delivered.\n--b\nContent-Type: message/delivery-status\n\n"
        f"Reporting-MTA: dns; example.org\n\nFinal-Recipient: rfc822; {address}\nAction: {action}\n\n"
        f"--b\nContent-Type: message/rfc822\n\n{original}\n--b--\n"
    ).encode()


def test_a_stopped_send_carries_on_where_it_left_off(gm, connect, smtp):
    smtp.refuse["DATA", BERTRAND], told = QUOTA, "daily sending quota"
    assert told in connect(gm)("send", status=1).stderr
    assert counts(smtp.take()) == {ARMAND: 1}
    assert "Unsent mail: 3" in gm("status").stdout
    assert told in words(gm("status").stdout)
    smtp.refuse.clear()
    gm("send")
    assert counts(smtp.take()) == {BERTRAND: 1, CLAUDE: 1, ORSAY: 1}


def test_a_4xx_holds_up_one_message_and_is_tried_again_later(gm, connect, smtp, time):
    smtp.refuse["RCPT", BERTRAND] = "451 4.3.0 Greylisted"
    assert "will be tried again" in connect(gm)("tick", status=1).stderr
    assert counts(smtp.take()) == {ARMAND: 1, CLAUDE: 1, ORSAY: 1}
    smtp.refuse.clear()
    gm("tick")
    assert smtp.take() == {}
    time.wait(minutes=10)
    gm("tick")
    assert counts(smtp.take()) == {BERTRAND: 1}


@pytest.mark.parametrize("reply", ["550 5.1.1 No such user", "550 5.1.1 No such user at 10.5.4.5"])
def test_a_bad_recipient_fails_alone_until_it_is_mended(gm, connect, smtp, reply):
    smtp.refuse["RCPT", BERTRAND] = reply
    assert BERTRAND in connect(gm)("send", status=1).stderr
    assert counts(smtp.take()) == {ARMAND: 1, CLAUDE: 1, ORSAY: 1}
    assert "No such user" in words(gm("status").stdout)
    assert "0 messages sent" in gm("send").stdout
    gm("roster", "set", "Bertrand", "--email", "new@example.org")
    gm("resend", "Bertrand")
    gm("send")
    assert counts(smtp.take()) == {"new@example.org": 1}
    assert "No such user" not in words(gm("status").stdout)


def test_the_quota_pauses_the_whole_queue_for_tick(gm, connect, smtp, imap, time):
    smtp.refuse["DATA", ARMAND] = QUOTA
    connect(gm)("tick", status=1)
    smtp.reset()
    time.wait(minutes=10)
    imap.deliver(letter(orders(gm)))
    gm("tick")
    assert smtp.logins == 0
    time.wait(hours=24)
    gm("tick")
    assert counts(smtp.take()) == EVERYONE | {ARMAND: 2}


@pytest.mark.parametrize(("reply", "status"), [(QUOTA, 0), ("421 Closing", 0), ("drop", 1)])
def test_undo_needs_force_only_if_a_report_may_have_arrived(paris, connect, smtp, reply, status):
    connect(paris).play()
    smtp.refuse = {("DATA", address): reply for address in PLAYERS}
    paris("send", status=1)
    assert paris("undo", status=None).exit_code == status


def test_a_crash_between_sending_and_recording_repeats_one_message_with_its_id(
    gm, connect, smtp, monkeypatch
):
    real = outbox.update

    def update(connection, mail, **changes):
        if changes.get("state") == "sent" and len(smtp.received) == 2:
            raise PowerCut
        real(connection, mail, **changes)

    with monkeypatch.context() as patch, pytest.raises(PowerCut):
        patch.setattr(outbox, "update", update)
        connect(gm)("send")
    gm("send")
    boxes = smtp.take()
    assert counts(boxes) == EVERYONE | {BERTRAND: 2}
    assert boxes[BERTRAND][0]["Message-ID"] == boxes[BERTRAND][1]["Message-ID"]


def test_a_bounce_shows_in_status_and_the_gm_is_told(gm, connect, smtp, imap):
    connect(gm)("tick")
    imap.deliver(bounce(BERTRAND, smtp.take()[BERTRAND][0].as_string()))
    imap.deliver(bounce(CLAUDE, action="delayed"))
    gm("tick")
    assert counts(smtp.take()) == {GM: 1}
    status = words(gm("status").stdout)
    assert f"mail to {BERTRAND} bounced" in status
    assert "tenpaces resend" in status
    assert CLAUDE not in status


@pytest.mark.parametrize("returned", [True, False])
def test_a_notice_that_bounces_makes_no_further_notice(paris, connect, smtp, imap, returned):
    imap.deliver(bounce(BERTRAND))
    connect(paris, more="gm: typo@example.org")("tick")
    (notice,) = smtp.take()["typo@example.org"]
    imap.deliver(bounce("typo@example.org", notice.as_string() if returned else ""))
    paris("tick")
    assert smtp.take() == {}


def test_the_gm_is_told_of_a_refusal_but_not_of_a_refused_notice(gm, connect, smtp):
    smtp.refuse = {("RCPT", address): "550 5.1.1 No such user" for address in (BERTRAND, GM)}
    connect(gm)("tick", status=1)
    assert f"The notice for {GM} was refused" in gm("tick", status=1).stderr
    assert gm("tick").output == ""
