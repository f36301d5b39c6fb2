"""The odds, against figures that were enumerated from the rules apart from this program."""

from decimal import Decimal
from fractions import Fraction

import pytest

from processor.game.codes import CODES
from processor.game.duelling.odds import Contender, Match, odds_of_duel, odds_of_shot, ordinary_health
from tests.game.table import actions


def contender(skill=1, shots="fire", health=400, **traits):
    return Contender(Decimal(skill), health, actions(shots), traits)


def match(code, one, other, paces=10, terms="first shot"):
    return Match(CODES[code], CODES[code].house_rules, one, other, "pistols", paces, terms)


def fractions(names, figures):
    return dict(zip(names.split(), map(Fraction, figures.split()), strict=True))


@pytest.mark.parametrize(
    ("paces", "skill", "order", "opponent", "figures"),
    [
        (10, "1", "fire 5", "fire", "1/12 1/6 1/6 5/12 1/6"),
        (10, "1", "fire 1", "fire", "1/12 1/12 1/12 7/12 1/6"),
        (10, "10", "fire 5", "fire", "5/6 0 0 0 1/6"),
        (20, "7", "fire 12", "fire", "7/24 1/12 1/12 3/8 1/6"),
        (20, "7.95", "aim 12 13", "fire", "1/3 1/12 1/12 1/3 1/6"),
        (20, "7", "fire 12", "flinch", "7/24 0 0 13/24 1/6"),
        (30, "4", "aim 29 30", "fire", "1/9 1/36 1/36 2/3 1/6"),
    ],
)
def test_one_engarde_shot(paces, skill, order, opponent, figures):
    odds = odds_of_shot(match("engarde", contender(skill, order), contender(1, opponent), paces))
    assert odds.hits == fractions("body limb graze miss misfire", figures)


@pytest.mark.parametrize(
    ("paces", "terms", "a", "b", "figures"),
    [
        (10, "first shot", (3, "fire 5"), (3, "fire 5"), "0.243056 0.243056 0.513889"),
        (20, "first shot", (5, "fire 10"), (3, "fire 10"), "0.350694 0.182292 0.467014"),
        (20, "first shot", ("4.95", "fire 10"), (3, "fire 10"), "0.265625 0.182292 0.552083"),
        (20, "blood", (7, "fire 10"), (3, "aim 10 11"), "0.679348 0.282609 0.038043"),
        (20, "blood", (7, "aim 10 11"), (3, "fire 10"), "0.548387 0.225806 0.225806"),
        (30, "blood", (2, "aim 15 16"), (2, "aim 15 16"), "0.437500 0.437500 0.125000"),
    ],
)
def test_a_whole_engarde_duel_from_either_side(paces, terms, a, b, figures):
    his = odds_of_duel(match("engarde", contender(*a), contender(*b), paces, terms))
    assert " ".join(f"{float(chance):.6f}" for chance in (his.wins, his.loses, his.draws)) == figures
    hers = odds_of_duel(match("engarde", contender(*b), contender(*a), paces, terms))
    assert (hers.loses, hers.wins) == (his.wins, his.loses)


@pytest.mark.parametrize(
    ("modifier", "ac", "figures"),
    [
        (0, 10, "1/20 1/4 1/4 9/20"),
        (4, 12, "1/20 7/20 1/4 7/20"),
        (9, 8, "1/20 4/5 1/10 1/20"),
        (-4, 18, "1/20 0 0 19/20"),
    ],
)
def test_one_d20_shot(modifier, ac, figures):
    odds = odds_of_shot(match("d20", contender(attack_bonus=modifier), contender(dexterity=2 * ac - 10)))
    assert odds.hits == fractions("kill critical light miss", figures)


def test_the_chance_that_an_engarde_shot_kills():
    # At Endurance 80: a body hit (1/12) with 8 to 12 on the d12, or a limb hit (1/6) with an 8 on the d8.
    expected = Fraction(1, 12) * Fraction(5, 12) + Fraction(1, 6) * Fraction(1, 8)
    duel = match("engarde", contender(), contender(health=80))
    assert odds_of_shot(duel).kills == odds_of_duel(duel).kills == expected
    assert odds_of_duel(duel).dies == 0


def test_a_d20_duel_against_a_man_who_holds_his_fire():
    # A 20, a critical, or a light hit that is not on the gun wins; a 20 or a critical head shot kills.
    odds = odds_of_duel(match("d20", contender(), contender(shots="hold")))
    assert odds.wins == Fraction(1, 20) + Fraction(1, 4) + Fraction(1, 4) * Fraction(9, 10)
    assert odds.kills == Fraction(1, 20) + Fraction(1, 4) * Fraction(1, 20)
    assert odds.loses == 0


@pytest.mark.parametrize(("code", "action"), [("engarde", "flinch"), ("d20", "hold")])
def test_an_action_that_is_not_a_shot_has_no_odds(code, action):
    assert odds_of_shot(match(code, contender(shots=action), contender())) is None


@pytest.mark.parametrize(("code", "health"), [("engarde", 100), ("d20", 20)])
def test_an_ordinary_mans_health(code, health):
    assert ordinary_health(CODES[code], CODES[code].house_rules) == health
