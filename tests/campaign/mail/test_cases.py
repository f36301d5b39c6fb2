"""The shared cases, as a file, a folder and an mbox."""

import base64
import mailbox
from email import message_from_bytes

import pytest

from tests.campaign.mail.letters import (
    ARMAND,
    BERTRAND,
    FILED,
    counts,
    filed,
    hand_in,
    letter,
    meaning,
    orders,
    written,
)
from tests.gm import CASES

GOOD, BAD = (sorted(CASES.glob(f"mail/{start}-*.eml")) for start in ("filed", "unfiled"))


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
            gm.write(f"saved/{9 - number}.eml", data)
    else:
        box = mailbox.mbox(gm.root / "saved")
        for data in messages:
            box.add(data)
        box.close()
    return gm.root / "saved"


@pytest.mark.parametrize("case", GOOD, ids=lambda path: path.stem)
def test_a_good_case_is_filed(paris, case):
    hand_in(paris, with_key(case, paris))
    assert filed(paris) == [FILED]
    assert meaning(paris, FILED) == meaning(paris, CASES / "orders.yaml")


@pytest.mark.parametrize("case", BAD, ids=lambda path: path.stem)
def test_a_bad_case_leaves_earlier_orders_alone(paris, case):
    earlier = paris.write(FILED, "character: Armand\nweeks: carouse\n").read_bytes()
    hand_in(paris, with_key(case, paris))
    assert filed(paris) == [FILED]
    assert (paris.root / FILED).read_bytes() == earlier
    answered = {"unfiled-out-of-office": {}, "unfiled-another-players-address": {BERTRAND: 1}}
    assert counts(written(paris)) == answered.get(case.stem, {ARMAND: 1})
    assert len(list(paris.root.glob("parked/*.eml"))) == 1


@pytest.mark.parametrize("kind", ["folder", "mbox"])
def test_all_the_cases_together_are_handled_once(paris, kind):
    saved = save_as(kind, paris, [with_key(case, paris) for case in GOOD + BAD])
    assert "8 new messages" in paris("fetch", "--from", saved).stdout
    assert meaning(paris, FILED) == meaning(paris, CASES / "orders.yaml")
    assert "0 new messages" in paris("fetch", "--from", saved).stdout
    assert counts(written(paris)) == {ARMAND: 6, BERTRAND: 1}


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
