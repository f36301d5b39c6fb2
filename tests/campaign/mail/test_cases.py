"""The shared cases, as a file, a folder and an mbox."""

import base64
import mailbox
from email import message_from_bytes

import pytest

from tests.campaign.mail.letters import (
    ARMAND,
    BERTRAND,
    FILED,
    answer_to,
    counts,
    filed,
    hand_in,
    letter,
    meaning,
    orders,
    words,
    written,
)
from tests.gm import CASES

GOOD, BAD, WARNED = (sorted(CASES.glob(f"mail/{start}-*.eml")) for start in ("filed", "unfiled", "warned"))
UNANSWERED = ("out-of-office", "vacation", "bounce")


def with_key(path, gm):
    key, message = gm.key("Armand de Valcourt").encode(), message_from_bytes(path.read_bytes())
    data = path.read_bytes()
    for part in message.walk():
        if part["Content-Transfer-Encoding"] == "base64":
            keyed = base64.encodebytes(part.get_payload(decode=True).replace(b"KEY-HERE", key))
            data = data.replace(part.get_payload().strip().encode(), keyed.strip())
    return data.replace(b"KEY-HERE", key)


def save_as(kind, gm, messages):
    if kind == "folder":
        for number, data in enumerate(messages):
            gm.write(f"saved/{99 - number}.eml", data)
    else:
        box = mailbox.mbox(gm.root / "saved")
        for data in messages:
            box.add(data)
        box.close()
    return gm.root / "saved"


@pytest.mark.parametrize("case", GOOD, ids=lambda path: path.stem)
def test_a_good_case_is_filed(paris, case):
    paris.write(FILED, "character: Armand\nweeks: carouse\n")
    assert "orders accepted" in answer_to(paris, with_key(case, paris))["Subject"]
    assert filed(paris) == [FILED]
    assert meaning(paris, FILED) == meaning(paris, CASES / "orders.yaml")


@pytest.mark.parametrize("case", BAD, ids=lambda path: path.stem)
def test_a_bad_case_leaves_earlier_orders_alone(paris, case):
    earlier = paris.write(FILED, "character: Armand\nweeks: carouse\n").read_bytes()
    hand_in(paris, with_key(case, paris))
    assert filed(paris) == [FILED]
    assert (paris.root / FILED).read_bytes() == earlier
    sender = BERTRAND if "another-player" in case.stem else ARMAND
    assert counts(written(paris)) == ({} if any(it in case.stem for it in UNANSWERED) else {sender: 1})
    assert len(list(paris.root.glob("parked/*.eml"))) == ("delay" not in case.stem)
    assert ("mail to armand@example.org bounced" in words(paris("status").stdout)) == (
        "unnoticed" in case.stem
    )


@pytest.mark.parametrize("case", BAD, ids=lambda path: path.stem)
def test_a_bad_case_files_nothing_even_if_there_are_no_earlier_orders(paris, case):
    hand_in(paris, with_key(case, paris))
    assert filed(paris) == []


@pytest.mark.parametrize(
    ("case", "told"), list(zip(WARNED, ("attachment was used", "Sam Tolliver", "pay: 500"), strict=True))
)
def test_a_doubtful_case_is_warned_of(paris, case, told):
    answer = answer_to(paris, with_key(case, paris))
    assert "with warnings" in answer["Subject"]
    assert told in words(answer).replace(" ? ", " ")
    assert "Tolliver" not in str(meaning(paris, FILED))


@pytest.mark.parametrize("kind", ["folder", "mbox"])
def test_all_the_cases_together_are_handled_once(paris, kind):
    saved = save_as(kind, paris, [with_key(case, paris) for case in GOOD + BAD])
    assert f"{len(GOOD + BAD)} new messages" in paris("fetch", "--from", saved).stdout
    assert meaning(paris, FILED) == meaning(paris, CASES / "orders.yaml")
    assert "0 new messages" in paris("fetch", "--from", saved).stdout
    assert counts(written(paris)) == {ARMAND: 10, BERTRAND: 1}  # the most answers in a day


@pytest.mark.parametrize("kind", ["folder", "mbox"])
def test_the_latest_to_reach_the_server_wins_whatever_the_order_on_disk(paris, kind):
    def sent(activity, reached, dated):
        headers = {
            "Received": f"by mx; {reached} Dec 2090 10:00 +0000",
            "Date": f"{dated} Dec 2090 10:00 +0000",
        }
        return letter(orders(paris, f"weeks: {activity}"), headers=headers).as_bytes()

    paris("fetch", "--from", save_as(kind, paris, [sent("practice", 20, 1), sent("carouse", 10, 30)]))
    assert "weeks: practice" in paris.read(FILED)


def test_an_mbox_does_not_turn_a_line_of_press_into_a_quote(paris):
    message = letter(orders(paris, "press: News.\nFrom Lyon comes more.")).as_bytes()
    paris("fetch", "--from", save_as("mbox", paris, [message]))
    assert "From Lyon comes more." in meaning(paris, FILED)["press"]


def test_a_path_that_is_not_there_is_refused(paris):
    assert "Check the path" in paris("fetch", "--from", paris.root / "nowhere.eml", status=1).stderr
