"""Keyed dice, checked the way that a player would check them."""

import hashlib
import hmac

from processor.game.dice import KeyedDice, commitment_to, face_of, seed_of
from processor.game.month import play_month
from processor.game.record import Inputs
from tests.game.table import APRIL, MARCH, A, B, C, D, Table, says

SECRET = "a secret"
SEED = hmac.new(b"a secret", b"1791-03", hashlib.sha256).digest()


def by_hand(label, sides):
    return int(hmac.new(SEED, label.encode(), hashlib.sha256).hexdigest(), 16) % sides + 1


def rolls_of(*orders):
    table = Table()
    inputs = Inputs({each.character: each for each in orders})
    return play_month(table.state, inputs, table.rules, KeyedDice(SECRET, MARCH)).rolls


def test_a_months_seed_and_its_commitment():
    assert seed_of(SECRET, MARCH) == SEED
    assert commitment_to(SEED) == hashlib.sha256(SEED).hexdigest()


def test_every_roll_of_a_duel_can_be_checked_from_its_label():
    rolls = rolls_of(says(B, "challenge", A), says(A, "accept", B))
    assert rolls[0].label == "ames+bell/1/bell/misfire"
    assert [roll.face for roll in rolls] == [by_hand(roll.label, roll.sides) for roll in rolls]


def test_a_number_in_the_last_incomplete_run_is_thrown_away():
    # With a die this large nearly half of all numbers are in that run; with a real one, almost none.
    sides = 2**255 + 1
    digests = {label: hmac.new(SEED, label.encode(), hashlib.sha256).digest() for label in "abcdefgh"}
    too_big = [label for label, digest in digests.items() if int.from_bytes(digest) >= sides]
    assert too_big
    assert all(face_of(SEED, label, sides) != by_hand(label, sides) for label in too_big)


def test_another_duel_does_not_disturb_the_rolls_of_this_one():
    ours = says(C, "challenge", D), says(D, "accept", C)
    alone, crowded = rolls_of(*ours), rolls_of(*ours, says(A, "challenge", B), says(B, "accept", A))
    assert 0 < len(alone) < len(crowded)
    assert crowded[-len(alone) :] == alone


def test_rolls_depend_on_the_month_but_a_newcomers_figures_do_not():
    march, april, stranger = KeyedDice(SECRET, MARCH), KeyedDice(SECRET, APRIL), KeyedDice("other", MARCH)
    assert march.roll("x", 10**9) != april.roll("x", 10**9)
    assert march.draw("x", 10**9) == april.draw("x", 10**9) != stranger.draw("x", 10**9)
