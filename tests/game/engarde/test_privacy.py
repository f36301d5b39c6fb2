"""What a bystander and each duellist learn of a duel."""

from processor.game.codes import CODES
from processor.game.duelling.meeting import Sight
from tests.game.script import limb
from tests.game.table import A, B, Table

CODE = CODES["engarde"]


def events():
    return Table().duel(limb(A, 7), b={"shots": "aim 4 5"}).affair.events


def test_a_bystander_sees_deeds_and_hits_but_no_numbers():
    assert list(map(CODE.seen, events())) == [Sight(1, A, "fire", "limb"), Sight(1, B, "aim", "lost")]


def test_a_duellist_has_his_own_working_but_not_the_damage_that_he_did():
    his = CODE.known_to(events()[0], A)
    assert (his.numbers, his.roll, his.damage_roll, his.damage) == ((5,), 4, None, None)


def test_he_has_none_of_his_opponents_working():
    assert CODE.known_to(events()[0], B) is None
