"""A soldier's chances: exactly as front.md has them, and as the real battle gives them."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest
from msgspec.structs import replace

from processor.game.characters import Absence, Loan
from processor.game.characters.soldiering import NEITHER, Conduct
from processor.game.month import play_month
from processor.game.month.forecast import forecast
from processor.game.record import Inputs
from processor.game.subjects.front.foresight import MarchesForDebt, OddsForeseen
from processor.game.subjects.front.fortunes import Fortune
from processor.game.subjects.front.odds import Oddsmaker
from processor.game.turn.directory import Directory
from tests.game.subjects.front.flanders import (
    AUGUST,
    F13,
    JULY,
    KM,
    NOVEMBER,
    RM,
    SEPTEMBER,
    Flanders,
    at_the_battle,
    civilian,
    soldier,
)
from tests.game.table import A, B

TO_11, BY_2 = Conduct("poltroonery", "to", 11), Conduct("bravery", "by", 2)
CASES = {
    "a Frontier private": (civilian(A), NOVEMBER, None, NEITHER, Fraction(919, 1944)),
    "a private in a siege": (soldier(A), AUGUST, "siege", NEITHER, Fraction(601745, 2519424)),
    "a poltroon": (soldier(A), AUGUST, "siege", TO_11, Fraction(1, 12)),
    "a captain": (soldier(A, rank="captain"), AUGUST, "assault", NEITHER, Fraction(1655725, 5038848)),
    "a major in a defence": (soldier(A, KM, "major"), AUGUST, "defence", NEITHER, Fraction(42271, 839808)),
    "a brave major": (soldier(A, KM, "major"), AUGUST, "defence", BY_2, Fraction(412297, 2519424)),
    "a colonel": (soldier(A, RM, "colonel", military_ability=6), NOVEMBER, None, NEITHER, Fraction(67, 1296)),
}  # fmt: skip


def before_the_battle(case):
    who, month, mission, conduct, _ = CASES[case]
    town = at_the_battle(replace(who, conduct_ordered=conduct), month=month, mission=mission)
    town.state.characters = {A: town.state.characters[A]}
    return town


def odds_in(town, slug=A):
    maker = Oddsmaker(town.context.army, town.state.month, town.state.characters.values())
    who = town.state.characters[slug]
    return maker.odds(maker.prospect_of(who), who.conduct)


@pytest.mark.parametrize("case", CASES)
def test_the_exact_chance_of_death(case):
    assert odds_in(before_the_battle(case)).death == CASES[case][-1]


class FreeDice(Random):
    def roll(self, label, sides):
        return self.randint(1, sides)


@pytest.mark.parametrize("months", [300, pytest.param(20_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("case", CASES)
def test_whole_months_agree_with_every_chance(case, months):
    town, dice, seen = before_the_battle(case), FreeDice(case), Counter()
    for _ in range(months):
        notes = play_month(town.state, Inputs(), town.rules, dice).notes
        (it,) = (note for note in notes if isinstance(note, Fortune))
        seen.update(
            what
            for what in ("death", "mention", "promotion", "plunder")
            if getattr(getattr(it, what), "came", 0)
        )
    for what, chance in odds_in(town)._replace(death=CASES[case][-1])._asdict().items():
        assert abs(seen[what] / months - chance) <= 3.5 * sqrt(chance * (1 - chance) / months), what


def test_the_other_chances_on_paper():
    """A colonel of MA 10, alone in a siege, gets 3 on two faces, 2 on one and 1 on three."""
    town = at_the_battle(soldier(A, rank="colonel", military_ability=10), soldier(B), month=NOVEMBER)
    # His private dies on 11, 8 or 10: 3, 15 or 6 ways in 36.
    # A mention takes 12, 9 or 11, and plunder 11, 8 or 9.
    odds = odds_in(town, B)
    assert odds.death == Fraction(2 * 3 + 15 + 3 * 6, 6 * 36)
    assert odds.mention == Fraction(2 * 33 * 1 + 21 * 10 + 3 * 30 * 3, 6 * 36 * 36)
    assert odds.plunder == Fraction(2 * 33 * 3 + 21 * 15 + 3 * 30 * 10, 6 * 36 * 36)


def foreseen(town, text):
    it = forecast(Directory(town.state, town.rules), town.orders(A, text))
    (odds,) = (remark for remark in it.remarks if isinstance(remark, OddsForeseen))
    return it, odds


def test_a_receipt_has_the_chances_after_his_orders():
    _, volunteer = foreseen(Flanders(month=SEPTEMBER, mission=None), "volunteer: yes")
    _, poltroon = foreseen(Flanders(soldier(A), out=[F13]), "poltroonery: to 11")
    _, captain = foreseen(
        Flanders(soldier(A, rank="subaltern"), out=[F13], mission="assault"), "buy rank: captain"
    )
    colonel = Flanders(soldier(A, RM, "colonel", military_ability=6), month=AUGUST)
    assert [
        it.odds.death for it in (volunteer, poltroon, captain, foreseen(colonel, "volunteer: regiment")[1])
    ] == [CASES[case][-1] for case in ("a Frontier private", "a poltroon", "a captain", "a colonel")]


def test_a_colonel_whose_ability_is_yet_to_be_rolled_counts_as_a_stranger():
    town = Flanders(soldier(A, rank="colonel", military_ability=None), out=[F13], month=JULY)
    without_him = Flanders(soldier(A, rank="major"), out=[F13], month=JULY)
    assert foreseen(town, "press: Off!")[1].odds == foreseen(without_him, "press: Off!")[1].odds


def test_a_forecast_fights_no_battle_and_calls_nobody_out():
    it, _ = foreseen(at_the_battle(soldier(A)), "bravery: 5")
    assert ([line.reason for line in it.cash], it.doubts, it.town) == (["pay"], [], None)
    town = Flanders(soldier(A, club="Red Phillips"), month="1791-05", parties=True)
    it = forecast(
        Directory(town.state, town.rules), town.orders(A, "weeks: duty, duty\ninvite: week 1, party")
    )
    assert it.doubts == []


@pytest.mark.parametrize(
    ("order", "owed"), [("press: Farewell!", 437), ("repay: 200", 237), ("repay: 435", 2)]
)
def test_a_debtor_is_told_what_he_owes_as_he_would_leave_and_not_after_the_battle(order, owed):
    debtor = civilian(A, cash=435, loans=(Loan(400, 437, JULY, defaulted=True),))
    it, _ = foreseen(Flanders(debtor, month=AUGUST), order)
    assert [doubt.event for doubt in it.doubts] == [MarchesForDebt(owed)]


def test_one_who_may_be_a_recruit_has_that_regiments_chances_and_no_others():
    town = Flanders(out=[F13])
    it = forecast(Directory(town.state, town.rules), town.orders(A, "week 1: join 13F\npoltroonery: to 11"))
    (warning,) = (doubt.event for doubt in it.doubts)
    assert (warning.regiment, warning.odds.death, it.remarks) == (F13, Fraction(1, 12), [])


@pytest.mark.parametrize(("until", "commands"), [("1791-06", True), (AUGUST, False)])
def test_an_absent_colonel_counts_if_he_is_back_for_the_battle(until, commands):
    colonel = soldier(A, rank="colonel", military_ability=10)
    town = Flanders(replace(colonel, absence=Absence(until)), soldier(B), out=[F13])
    as_if = Flanders(colonel if commands else civilian(A), soldier(B), out=[F13])
    assert odds_in(town, B) == odds_in(as_if, B)
    it, his = foreseen(town, "bravery: 2")
    assert (his.leaves, his.campaign["months_late"], not it.doubts) == (
        (JULY, 1, True) if commands else (None, 0, False)
    )


def test_an_excused_colonel_is_not_told_that_he_marches_with_his_regiment():
    town = Flanders(soldier(A, rank="colonel"), month=SEPTEMBER)
    town.month(gm=f"excuse:\n- character: {A}")
    assert forecast(Directory(town.state, town.rules), town.orders(A, "volunteer: regiment")).remarks == []
