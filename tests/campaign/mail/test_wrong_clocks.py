"""A clock that is fast, or was, hides no mail and silences no queue."""

from datetime import timedelta

import pytest

from tests.campaign.mail.letters import (
    ARMAND,
    BERTRAND,
    FILED,
    GM,
    PLAYERS,
    counts,
    filed,
    hand_in,
    letter,
    orders,
)
from tests.gm import Gm

YEAR = timedelta(days=365)


@pytest.mark.parametrize("fetched_before", [False, True])
@pytest.mark.parametrize("corrected", [False, True])
@pytest.mark.parametrize("fast", [timedelta(hours=2), YEAR], ids=str)
def test_a_clock_that_was_fast_at_init_hides_no_mail(
    connect, imap, time, tmp_path, fast, corrected, fetched_before
):
    true = time.now
    imap.deliver(letter("Dinner on Friday?"), true - timedelta(days=9))
    time.now += fast
    gm = connect(Gm.found(tmp_path / "paris"))
    if fetched_before:
        assert "0 new messages" in gm("fetch").stdout
    imap.deliver(letter(orders(gm)), true + timedelta(minutes=10))
    imap.deliver(letter("What is my key?", BERTRAND), true + timedelta(minutes=20))
    time.now = true + timedelta(days=3) if corrected else time.now + timedelta(days=3)
    assert "2 new messages" in gm("fetch").stdout
    assert filed(gm) == [FILED]


@pytest.mark.parametrize("reply", ["451 Later", "550 5.4.5 Daily user sending limit exceeded"])
def test_a_clock_that_was_fast_at_a_failed_send_does_not_silence_the_queue(gm, connect, smtp, time, reply):
    smtp.refuse = {("DATA", address): reply for address in PLAYERS}
    time.now += YEAR
    connect(gm)("tick", status=1)
    time.now -= YEAR
    smtp.reset()
    gm("tick")
    assert counts(smtp.take()) == dict.fromkeys(PLAYERS, 1)


def test_orders_filed_by_a_fast_clock_can_be_replaced_and_answered(paris, connect, smtp, time):
    time.now += YEAR
    for _ in range(10):  # the day's limit of answers
        hand_in(paris, letter(orders(paris)))
    connect(paris)("send")
    smtp.reset()
    time.now -= YEAR
    hand_in(paris, letter(orders(paris, "weeks: practice")))
    paris("send")
    assert "weeks: practice" in paris.read(FILED)
    assert counts(smtp.take()) == {ARMAND: 1}


def test_a_daily_notice_sent_by_a_fast_clock_does_not_stand_for_todays(paris, connect, smtp, time):
    connect(paris, "deadline: 2091-01-01 10:00, unattended: yes").orders(gm="adjsut: 3\n")
    for error in (YEAR, -YEAR):
        time.now += error
        paris("tick", status=1)
    assert counts(smtp.take()) == {GM: 2}
