"""Mail that gets no answer, and mail that is broken."""

import pytest

from processor.campaign.mail import player_messages
from tests.campaign.mail.letters import ARMAND, FILED, counts, filed, hand_in, letter, orders, words, written


@pytest.mark.parametrize(
    "more",
    [
        {"headers": {"Auto-Submitted": "auto-replied"}},
        {"headers": {"X-Autoreply": "yes"}},
        {"headers": {"Precedence": "bulk"}},
        {"headers": {"List-Id": "<players.example.org>"}},
        {"headers": {"Return-Path": "<>"}},
        {"subject": "Automatic reply: your report"},
        {"sender": "stranger@example.org"},
        {"sender": f'"{ARMAND}" <stranger@example.org>'},
        {"sender": f"{ARMAND}, stranger@example.org"},
    ],
    ids=str,
)
def test_programs_lists_and_strangers_are_parked_unanswered(paris, more):
    hand_in(paris, letter(orders(paris), **more))
    assert (filed(paris), written(paris)) == ([], {})
    assert "but holds orders" in words(paris("status").stdout)


def test_our_own_mail_is_ignored_when_the_gm_plays_too(paris, welcomed):
    paris("roster", "set", "Armand", "--email", "gm@example.org")
    assert "ignored" in hand_in(paris, welcomed[1][ARMAND][0]).stdout
    assert filed(paris) == []


def test_answers_are_capped_each_day_but_orders_are_still_filed(paris, time):
    for number in range(12):
        paris.write(f"saved/{number:02}.eml", letter(orders(paris, f"press: Try {number}")).as_bytes())
    paris("fetch", "--from", paris.root / "saved")
    answers = written(paris)[ARMAND]
    assert ["which is the limit" in words(answer) for answer in answers] == [False] * 9 + [True]
    assert "Try 11" in paris.read(FILED)
    time.wait(hours=25)
    hand_in(paris, letter(orders(paris)))
    assert counts(written(paris)) == {ARMAND: 1}


def test_the_limit_is_25_megabytes(paris):
    def padded(size):
        message = letter(orders(paris))
        message.add_attachment(b"", "image", "png", filename="portrait.png")
        data = message.as_bytes()
        return data + b"x" * (size - len(data))

    assert "limit of 25 MB" in hand_in(paris, padded(25_000_001)).stdout
    assert "limit of 25 MB" in words(written(paris)[ARMAND][0])
    assert filed(paris) == []
    hand_in(paris, padded(25_000_000))
    assert filed(paris) == [FILED]


def test_malformed_mail_never_stops_the_rest(paris):
    his = f"From: {ARMAND}\n".encode()
    nested = b"".join(b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n" % (n, n) for n in range(1100))
    broken = [
        b"",
        bytes(range(256)) * 4,
        b"From: " + b"(" * 2000 + b"\n\nhello",
        b"From: \xff\xfe <\xe9@>\nSubject: \x1b[2J\xff\nDate: never\nReceived: ; 99 Foo 0 99:99\n\nhello",
        his + b"Content-Type: multipart/mixed\n\nno boundary",
        his + b"Content-Transfer-Encoding: base64\n\n%%%=A",
        his + b"Content-Type: text/html\n\n",
        his + b"Content-Type: text/html\n\n" + b"<div>" * 3000,
        his
        + b"Message-ID: <\xff\n =?utf-8?q?=0ABcc:_x?=>\nContent-Type: text/plain; charset=hex\n\n\x81\x00",
        his + nested,
    ]
    for number, data in enumerate([*broken, letter(orders(paris)).as_bytes()]):
        paris.write(f"saved/{number:02}.eml", data)
    (paris.root / "saved/folder.eml").mkdir()
    result = paris("fetch", "--from", paris.root / "saved")
    assert result.stdout.count("parked") == len(broken)
    assert filed(paris) == [FILED]
    assert set(written(paris)) == {ARMAND}
    assert "\x1b" not in paris("status").stdout


@pytest.mark.parametrize(
    "headers",
    [
        f"From: Valcourt, Armand <{ARMAND}>",
        f"From: Armand é <{ARMAND}>\nSubject: =?nonsense?q?x?=",
        f"From: {ARMAND}\nContent-Type: text/plain; charset=us-ascii",
        f"From: {ARMAND}\nContent-Type: text/plain; charset=unheard-of",
    ],
)
def test_untidy_headers_do_not_lose_the_orders(paris, headers):
    hand_in(paris, f"{headers}\n\n{orders(paris, 'insult: Lefèvre')}".encode())
    assert "Lefèvre" in paris.read(FILED)


def test_a_subject_in_bare_utf8_is_shown_as_written(paris):
    hand_in(paris, "From: x@example.org\nSubject: Lefèvre\n\nhello".encode())
    assert '"Lefèvre"' in paris("status").stdout


def test_a_message_that_breaks_the_reader_is_parked(paris, monkeypatch):
    real = player_messages.orders_in_message
    monkeypatch.setattr(
        player_messages,
        "orders_in_message",
        lambda text, words: {}[0] if "poison" in text else real(text, words),
    )
    paris.write("saved/1.eml", letter("poison").as_bytes())
    paris.write("saved/2.eml", letter(orders(paris)).as_bytes())
    assert "parked, reading it failed" in paris("fetch", "--from", paris.root / "saved").stdout
    assert filed(paris) == [FILED]
