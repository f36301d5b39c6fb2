"""`verify`, which needs no campaign."""

import hashlib
import hmac
import json
from itertools import pairwise

import pytest

from tests.gm import tenpaces


@pytest.fixture
def gazettes(demos):
    return sorted((demos["engarde"].root / "reports").glob("*/gazette.json"))


def changed(path, tmp_path, change):
    gazette = json.loads(path.read_bytes())
    change(gazette)
    (tmp_path / "changed.json").write_text(json.dumps(gazette), encoding="utf-8")
    return tmp_path / "changed.json"


def test_the_demos_gazettes_pass_and_say_what_that_proves(gazettes):
    for earlier, later in pairwise(gazettes):
        assert "does not prove" in tenpaces("verify", later, earlier).stdout
    assert len(gazettes) == 3


def test_the_first_month_is_checked_against_the_welcome_letter(demos, gazettes):
    commitment = json.loads(gazettes[0].read_bytes())["commitment"]
    welcome = next((demos["engarde"].root / "outbox").glob("*welcome*")).read_bytes()
    assert commitment.encode() in welcome.replace(b"=\r\n", b"")
    tenpaces("verify", gazettes[0], commitment)


def test_a_player_can_check_a_roll_as_the_manual_says(gazettes):
    earlier, gazette = (json.loads(path.read_bytes()) for path in gazettes[:2])
    seed = bytes.fromhex(gazette["seed"])
    assert hashlib.sha256(seed).hexdigest() == earlier["next_commitment"]
    assert gazette["rolls"]
    for roll in gazette["rolls"]:
        number = int(hmac.new(seed, roll["label"].encode(), "sha256").hexdigest(), 16)
        assert number % roll["sides"] + 1 == roll["face"]


def test_a_changed_seed_fails(gazettes, tmp_path):
    forged = changed(gazettes[1], tmp_path, lambda gazette: gazette.update(seed="0" * 64, rolls=[]))
    assert "not the one that was promised" in tenpaces("verify", forged, gazettes[0], status=1).stdout


def test_one_changed_roll_fails_and_is_named(gazettes, tmp_path):
    def nudge(gazette):
        gazette["rolls"][3]["face"] = gazette["rolls"][3]["face"] % 6 + 1

    forged = changed(gazettes[1], tmp_path, nudge)
    label = json.loads(forged.read_bytes())["rolls"][3]["label"]
    assert f"{label} is published as" in tenpaces("verify", forged, gazettes[0], status=1).stdout


def test_the_wrong_files_are_refused(demos, gazettes):
    assert "month before" in tenpaces("verify", gazettes[0], gazettes[1], status=1).stderr
    assert (
        "not a gazette"
        in tenpaces("verify", gazettes[1].with_name("turn.json"), gazettes[0], status=1).stderr
    )
    secret = sorted((demos["d20"].root / "reports").glob("*/gazette.json"))
    assert "not published" in tenpaces("verify", secret[1], secret[0], status=1).stderr
