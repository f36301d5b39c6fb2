"""An SMTP server's refusal is put down to the address, the account or the line."""

import pytest

from processor.campaign.mail.compose import Composer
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
    written,
)

EVERYONE = dict.fromkeys(PLAYERS, 1)
OF_THE_ACCOUNT = [
    ("RCPT", "553 5.7.1 <gm@example.org>: Sender address rejected: not owned by user gm"),
    ("RCPT", "554 Relay access denied"),
    ("DATA", "551 5.7.1 Not authorised to send from this header address"),
    ("DATA", "550 5.7.60 SMTP; Client does not have permissions to send as this sender"),
    ("DATA", "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException; Failed to process"),
]


def refuse(smtp, command, reply, addresses=(*PLAYERS, GM)):
    smtp.refuse = {(command, address): reply.replace("ADDRESS", address) for address in addresses}


def add_players(gm, number):
    rows = "".join(f"Aa{letter} Cadet,{letter}@example.org\n" for letter in "abcdefghijklmnop"[:number])
    gm("roster", "import", gm.write("more.csv", f"name,email\n{rows}"))
    return [row.partition(",")[2] for row in rows.splitlines()]


@pytest.mark.parametrize(
    ("command", "reply"),
    [*OF_THE_ACCOUNT, ("DATA", "550 5.0.0 Nicht erlaubt: ADDRESS"), ("RCPT", "550 5.1.1 ADDRESS unknown")],
)
def test_a_refusal_of_the_account_keeps_every_letter_and_blames_no_player(gm, connect, smtp, command, reply):
    refuse(smtp, command, reply)
    said = connect(gm)("send", status=1).output + gm("status").stdout
    assert "Unsent mail: 4" in said
    assert reply[:9] in said
    assert "quota" in said
    assert "roster set" not in said
    smtp.reset()
    gm("send")
    assert counts(smtp.take()) == EVERYONE


@pytest.mark.parametrize(("command", "reply"), OF_THE_ACCOUNT)
def test_a_refusal_of_the_account_is_known_from_one_letter(paris, connect, smtp, command, reply):
    refuse(smtp, command, reply)
    connect(paris)("resend", "Armand")
    paris("send", status=1)
    assert "Unsent mail: 1" in paris("status").stdout


def test_a_held_queue_is_not_tried_at_every_tick(gm, connect, smtp, imap, time):
    refuse(smtp, *OF_THE_ACCOUNT[0])
    connect(gm)("tick", status=1)
    smtp.reset()
    imap.deliver(letter(orders(gm)))
    time.wait(hours=3)
    gm("tick")
    assert smtp.logins == 0
    time.wait(hours=1)
    gm("tick")
    assert counts(smtp.take()) == EVERYONE | {ARMAND: 2}


def test_one_letter_that_is_always_refused_does_not_keep_new_mail_waiting(paris, connect, smtp, imap, time):
    refuse(smtp, "RCPT", "554 Relay access denied", [BERTRAND])
    connect(paris)("resend", "Bertrand")
    paris("tick", status=1)
    time.wait(minutes=10)
    imap.deliver(letter(orders(paris)))
    paris("tick", status=1)
    assert counts(smtp.take()) == {ARMAND: 1}


def test_an_unknown_refusal_in_mid_round_holds_the_rest(gm, connect, smtp):
    refuse(smtp, "DATA", "550 Enough for today", [CLAUDE, ORSAY])
    connect(gm)("send", status=1)
    assert "Unsent mail: 2" in gm("status").stdout


def test_two_that_are_refused_again_when_other_mail_goes_fail_for_themselves(gm, connect, smtp):
    refuse(smtp, "RCPT", "550 No such user", [CLAUDE, ORSAY])
    connect(gm)("send", status=1)
    gm("resend", "Armand")
    assert "roster set" in gm("send", status=1).stdout
    assert "Unsent mail: none" in gm("status").stdout


@pytest.mark.parametrize(
    ("reply", "bad"),
    [
        ("550 5.1.1 No such user", [BERTRAND, CLAUDE, ORSAY]),
        ("550 5.1.1 No such user", [ARMAND, BERTRAND, CLAUDE]),
        ("550 No such user", [ARMAND, BERTRAND]),
        ("550 5.7.1 <relay@example.org>: Recipient address rejected", [ORSAY]),
    ],
)
def test_bad_addresses_fail_for_themselves_while_the_account_works(gm, connect, smtp, reply, bad):
    refuse(smtp, "RCPT", reply, bad)
    assert connect(gm)("send", status=1).stderr.count("was refused") == len(bad)
    assert set(smtp.take()) == set(PLAYERS) - set(bad)
    assert "Unsent mail: none" in gm("status").stdout


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("RCPT", "421 4.7.0 Try again later"),
        ("DATA", "421 4.7.0 Try again later"),
        ("DATA", "drop"),
        ("RCPT", "554 Relay access denied"),
    ],
)
def test_trouble_with_one_recipient_holds_up_nobody_after_him(gm, connect, smtp, time, command, reply):
    refuse(smtp, command, reply, [BERTRAND])
    assert f"{BERTRAND} will be tried again" in connect(gm)("tick", status=1).stderr
    assert counts(smtp.take()) == {ARMAND: 1, CLAUDE: 1, ORSAY: 1}
    assert f"{BERTRAND}, is waiting" in words(gm("status").stdout)
    smtp.reset()
    time.wait(minutes=5)
    gm("tick")
    assert counts(smtp.take()) == {BERTRAND: 1}


@pytest.mark.parametrize(
    ("reply", "number", "tries"),
    [("421 Closing", 4, 3), ("554 Relay access denied", 4, 3), ("550 No", 11, 10)],
)
def test_a_run_of_refusals_ends_the_round_and_the_others_go_first_next_time(
    paris, connect, smtp, reply, number, tries
):
    cadets = add_players(paris, number)
    paris("resend", "Armand")
    refuse(smtp, "RCPT", reply, cadets)
    connect(paris)("send", status=1)
    assert (len(smtp.asked), smtp.take()) == (tries, {})
    paris("send", status=1)
    assert counts(smtp.take()) == {ARMAND: 1}


def test_a_letter_that_cannot_be_written_holds_up_no_other(gm, connect, smtp, monkeypatch):
    real = Composer.message
    monkeypatch.setattr(
        Composer, "message", lambda self, it: real(self, it) if it.address != ARMAND else 1 / 0
    )
    assert "writing it failed" in connect(gm)("send", status=1).stderr
    assert set(smtp.take()) == {BERTRAND, CLAUDE, ORSAY}


def test_a_report_that_may_have_arrived_stays_in_doubt_after_a_plain_refusal(paris, connect, smtp):
    connect(paris).play()
    for reply in ("drop", "451 Later"):
        refuse(smtp, "DATA", reply)
        paris("send", status=1)
    assert "have gone out" in paris("undo", status=1).stderr


@pytest.mark.parametrize(
    ("offered", "reply", "told"),
    [
        ("PLAIN LOGIN", "535 5.7.8 Username and Password not accepted", "refused the login"),
        (
            "LOGIN XOAUTH2",
            "535 5.7.139 Authentication unsuccessful, basic authentication is disabled.",
            "OAuth",
        ),
        ("XOAUTH2 OAUTHBEARER", "", "OAuth"),
    ],
)
def test_a_refused_login_is_not_taken_for_a_fault_of_the_network(gm, connect, smtp, offered, reply, told):
    smtp.offered, smtp.last_words = offered, reply
    said = connect(gm)("send", status=1).stderr
    assert told in said
    assert "connection" not in said


def test_mail_test_sends_the_gm_a_real_message(paris, connect, smtp):
    assert "sent to me@example.org" in connect(paris, more="gm: me@example.org")("mail", "test").stdout
    assert counts(smtp.take()) == {"me@example.org": 1}


@pytest.mark.parametrize(("command", "reply"), [*OF_THE_ACCOUNT, ("RCPT", "550 5.1.1 No such user")])
def test_mail_test_meets_a_refusal_before_the_players_do(paris, connect, smtp, command, reply):
    refuse(smtp, command, reply)
    assert reply[:9] in connect(paris)("mail", "test", status=1).stdout


def test_only_a_message_in_the_outbox_is_marked_as_unsent(gm, connect, smtp):
    assert {messages[0]["X-Unsent"] for messages in written(gm).values()} == {"1"}
    connect(gm)("resend", "Armand")
    gm("send")
    assert smtp.take()[ARMAND][0]["X-Unsent"] is None
