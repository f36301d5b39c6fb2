"""Who chooses weapons, range and terms: 36.1, 36.2, 36.14 and 36.17."""

import pytest

from processor.game.characters import Standing
from processor.game.month.duels import SwordsBarred
from processor.game.orders import Orders
from tests.game.script import body, misfire, miss, shot
from tests.game.table import A, B, Table, cause, man, says

FINE = "duelling pistols"
BOTH_PAIRS = ("pistols", FINE)
MUTUAL = [cause(A, B), cause(B, A)]


def meet(table, a, b):
    """One harmless exchange, to see what was settled."""
    return table.play(
        says(A, "challenge", B, **{"terms": "first shot"} | a),
        says(B, "accept", A, **b),
        dice=[misfire(A), misfire(B)],
    )


@pytest.mark.parametrize(("holder", "against"), [(A, B), (B, A)])
def test_36_1_the_one_side_with_cause_chooses_weapons_and_range(holder, against):
    table = Table(man(A, weapons=BOTH_PAIRS), causes=[cause(holder, against)])
    plans = {holder: {"weapons": FINE, "paces": 10}, against: {"weapons": "pistols", "paces": 30}}
    affair = meet(table, plans[A], plans[B]).affair
    assert (affair.weapons, affair.paces) == (FINE, 10)


@pytest.mark.parametrize("causes", [[], MUTUAL], ids=["neither", "both"])
@pytest.mark.parametrize("way_round", [1, -1])
def test_36_1_by_agreement_the_longer_range_and_the_weaker_pair_stand(causes, way_round):
    plans = [{"weapons": FINE, "paces": 30}, {"weapons": "pistols", "paces": 10}][::way_round]
    affair = meet(Table(man(A, weapons=BOTH_PAIRS), causes=causes), *plans).affair
    assert (affair.weapons, affair.paces) == ("pistols", 30)


def test_36_1_agreement_passes_over_a_named_pair_that_nobody_owns():
    table = Table(man(A, weapons=(FINE,)), man(B, weapons=()))
    assert meet(table, {"weapons": FINE}, {"weapons": "pistols"}).affair.weapons == FINE


def test_36_1_a_pair_named_by_one_side_only_stands():
    assert meet(Table(man(A, weapons=BOTH_PAIRS)), {}, {"weapons": FINE}).affair.weapons == FINE


def test_36_1_naming_no_range_is_naming_twenty_paces():
    assert meet(Table(), {"paces": 10}, {}).affair.paces == 20
    assert meet(Table(causes=[cause(A, B)]), {}, {"paces": 30}).affair.paces == 20


@pytest.mark.parametrize(("his", "used"), [(("pistols",), "pistols"), ((), FINE)])
def test_36_1_with_no_pair_named_it_is_the_weakest_that_either_owns(his, used):
    table = Table(man(A, weapons=(FINE,)), man(B, weapons=his), causes=[cause(A, B)])
    assert meet(table, {}, {}).affair.weapons == used


def test_36_1_the_opponent_may_be_the_one_who_owns_the_pair():
    table = Table(man(A, weapons=()), man(B, weapons=(FINE,)), causes=[cause(A, B)])
    assert meet(table, {"weapons": FINE}, {}).affair.weapons == FINE


def test_36_1_one_of_the_two_must_own_the_pair():
    assert Table().duel(weapons=FINE).outcome == ("postponed", "weapons")


@pytest.mark.parametrize(
    ("a", "b", "terms"),
    [
        ("death", "death", "death"),
        ("death", "surrender", "surrender"),
        ("blood", "surrender", "blood"),
        ("blood", "first shot", "first shot"),
        ("first shot", "death", "first shot"),
        ("death", None, "blood"),
        (None, None, "blood"),
    ],
)
def test_36_1_the_milder_terms_stand_even_against_cause(a, b, terms):
    month = Table(man(B, max_health=10)).duel(body(A), miss(B), a={"terms": a}, b={"terms": b})
    assert month.affair.terms == terms


@pytest.mark.parametrize(("named", "terms"), [(None, "surrender"), ("death", "death")])
def test_36_1_a_side_that_names_no_terms_names_its_standing_terms(named, terms):
    table = Table(man(B, max_health=10, standing=Standing(terms="surrender")))
    assert table.duel(body(A), miss(B), a={"terms": "death"}, b={"terms": named}).affair.terms == terms


@pytest.mark.parametrize(("paces", "die", "sp"), [(10, 10, 6), (20, 20, 4), (30, 30, 2)])
def test_36_2_the_range_sets_the_die_and_the_winners_sp(paces, die, sp):
    month = Table().duel(shot(A, 7, 1), misfire(B), paces=paces, shots="fire 7")
    assert month.die_for(A, "hit") == die
    assert month.sp(A)["range"] == sp
    assert "range" not in month.sp(B)


def test_36_14_an_affair_over_a_wife_is_fought_with_pistols():
    month = meet(Table(causes=[cause(A, B, "wife")]), {"weapons": "swords"}, {})
    assert (month.affair.result, month.affair.weapons) == ("draw", "pistols")
    assert month.notes(A, SwordsBarred)
    assert not month.notes(B, SwordsBarred)


def test_36_14_holds_when_both_want_swords_and_the_wife_is_one_cause_of_several():
    table = Table(causes=[*MUTUAL, cause(B, A, "wife")])
    assert meet(table, {"weapons": "swords"}, {"weapons": "swords"}).affair.weapons == "pistols"


def test_36_14_does_not_reach_a_mistress():
    month = Table(causes=[cause(A, B, "mistress")]).duel(a={"weapons": "swords"})
    assert month.affair.weapons == "swords"


@pytest.mark.parametrize(("weapons", "price", "damage"), [("pistols", 50, 70), (FINE, 100, 84)])
def test_36_17_a_pair_bought_in_the_premonthly_phase_serves_that_month(weapons, price, damage):
    table = Table(man(A, weapons=()), man(B, weapons=()))
    month = table.duel(body(A, 7), miss(B), a={"weapons": weapons, "also": {"buy": (weapons,)}})
    assert month.cash(A) == {"bought": -price}
    assert month.health(B)["wound"] == -damage


def test_36_17_a_pair_is_kept_from_month_to_month():
    table = Table()
    table.play(Orders(A, buy=(FINE,)))
    assert table.play()[A].weapons == BOTH_PAIRS


@pytest.mark.parametrize("causes", [[], MUTUAL])
@pytest.mark.parametrize("other", [{}, {"weapons": "pistols"}])
@pytest.mark.parametrize("way_round", [1, -1])
def test_where_the_two_must_agree_swords_are_used_if_either_names_them(causes, other, way_round):
    his, hers = [{"weapons": "swords"}, other][::way_round]
    month = Table(causes=causes).play(says(A, "challenge", B, **his), says(B, "accept", A, **hers))
    assert (month.outcome, month.affair.weapons, month.record.rolls) == (("queued", "swords"), "swords", [])
