"""Step 3: challenges, answers, apologies and backing out."""

from decimal import Decimal

import pytest
from msgspec.structs import replace

from processor.game.characters import Standing
from processor.game.house_rules import Awards
from processor.game.month.challenges import Answered, ApologyRejected, Crossed, Planned
from processor.game.orders import Orders
from tests.game.script import misfire
from tests.game.table import MARCH, A, B, C, Table, cause, man, says

HARMLESS = [misfire(A), misfire(B)]
CAUSE = [cause(A, B)]


def challenged(*characters, causes=CAUSE, **plan):
    """A table in April, at which A challenged B in March and had no answer."""
    table = Table(*characters, causes=causes)
    table.play(says(A, "challenge", B, terms="first shot", **plan))
    return table


def test_an_unanswered_challenge_waits_and_shows_what_it_names():
    month = Table(causes=CAUSE).play(says(A, "challenge", B, weapons="pistols", paces=30, terms="death"))
    assert (month.outcome, month.sp(A)) == (("queued", "unanswered"), {})
    assert (month.affair.weapons, month.affair.paces, month.affair.terms) == ("pistols", 30, "death")


def test_a_challenge_without_cause_costs_two_once_and_is_queued_once():
    table = Table()
    assert table.play(says(A, "challenge", B)).sp(A) == {"no_cause": -2}
    again = table.play(says(A, "challenge", B), says(B, "refuse", A))
    assert (again.sp(A), again.affair.issued) == ({}, MARCH)


@pytest.mark.parametrize(("challenger", "opponent"), [(A, B), (B, A)])
def test_a_challenge_can_be_accepted_in_the_month_of_issue(challenger, opponent):
    orders = says(challenger, "challenge", opponent, terms="first shot"), says(opponent, "accept", challenger)
    month = Table().play(*orders, dice=HARMLESS)
    assert (month.results, month.record.closing.affairs) == ([(challenger, opponent, "draw")], [])


@pytest.mark.parametrize(
    ("causes", "challenger", "sp"),
    [([], A, (-2, -2)), (CAUSE, A, (0, -2)), ([cause(B, A)], B, (-2, 0)), ([*CAUSE, cause(B, A)], A, (0, 0))],
)
def test_crossing_challenges_merge_and_count_as_acceptance(causes, challenger, sp):
    orders = says(B, "challenge", A), says(A, "challenge", B, terms="first shot")
    month = Table(causes=causes).play(*orders, dice=HARMLESS)
    assert (month.affair.challenger, month.affair.result) == (challenger, "draw")
    assert (month[A].sp, month[B].sp) == sp
    assert month.notes(A, Crossed) and month.notes(B, Crossed)


@pytest.mark.parametrize(("causes", "challenger"), [([], B), (CAUSE, A), ([*CAUSE, cause(B, A)], B)])
def test_of_challenges_that_cross_across_months_cause_counts_first_and_then_the_earlier(causes, challenger):
    table = Table(causes=causes)
    table.play(says(B, "challenge", A, terms="first shot"))
    affair = table.play(says(A, "challenge", B), dice=HARMLESS).affair
    assert (affair.challenger, affair.issued) == (challenger, MARCH)


def test_first_by_name_goes_by_the_name_without_its_accents_and_not_by_the_slug():
    table = Table(man(A, name="Zola"), man(B, name="Émile"))
    month = table.play(says(A, "challenge", B, terms="first shot"), says(B, "challenge", A), dice=HARMLESS)
    assert month.affair.challenger == B


def test_by_default_a_silent_man_accepts_a_challenger_with_cause_and_refuses_any_other():
    month = challenged().play(dice=HARMLESS)
    assert (month.affair.result, [it.by for it in month.notes(B, Answered)]) == ("draw", ["default"])
    assert challenged(causes=[]).play().affair.result == "refused"


@pytest.mark.parametrize(
    ("answer", "causes", "dice", "result"),
    [
        ("accept", [], HARMLESS, "draw"),
        ("refuse", CAUSE, [], "refused"),
        ("apologise", CAUSE, [], "reconciled"),
    ],
)
def test_a_standing_answer_applies_in_the_month_after_the_challenge(answer, causes, dice, result):
    month = challenged(man(B, standing=Standing(answer=answer)), causes=causes).play(Orders(B), dice=dice)
    assert (month.affair.result, [it.by for it in month.notes(B, Answered)]) == (result, ["standing"])


def test_an_answer_overrides_the_standing_one():
    table = challenged(man(B, standing=Standing(answer="refuse")))
    assert table.play(says(B, "accept", A), dice=HARMLESS).affair.result == "draw"


@pytest.mark.parametrize("verb", ["challenge", "plan for"])
def test_a_bare_verb_keeps_the_plan_and_a_new_plan_replaces_it_whole(verb):
    kept = challenged(paces=30, shots="fire 3").play(says(A, verb, B), dice=HARMLESS)
    assert (kept.affair.paces, kept.shots[0].numbers) == (30, (3,))
    new = challenged(paces=30, shots="fire 3").play(says(A, verb, B, terms="first shot"), dice=HARMLESS)
    assert (new.affair.paces, new.shots[0].numbers) == (20, (10,))
    assert [it.replaced for month in (kept, new) for it in month.notes(A, Planned)] == [False, True]


def test_a_plan_is_not_an_answer():
    month = Table().play(says(A, "challenge", B), says(B, "plan for", A, "fire 3"))
    assert month.outcome == ("queued", "unanswered")


@pytest.mark.parametrize(("level", "cost"), [(1, 1), (4, 2), (5, 3)])
def test_backing_out_of_an_affair_with_cause_costs_half_the_level_rounded_up(level, cost):
    refusal = challenged(man(B, level=level)).play(says(B, "refuse", A))
    assert (refusal.sp(B), refusal.sp(A)) == ({"refused": -cost}, {"challenge_refused": 2})
    withdrawal = challenged(man(A, level=level)).play(says(A, "withdraw", B))
    assert (withdrawal.sp(A), withdrawal.sp(B)) == ({"withdrew": -cost}, {})


@pytest.mark.parametrize(
    ("order", "result"), [(says(B, "refuse", A), "refused"), (says(A, "withdraw", B), "withdrawn")]
)
def test_backing_out_is_free_when_the_challenger_has_no_cause(order, result):
    month = challenged(causes=[cause(B, A)]).play(order)
    assert (month.affair.result, month.record.ledger, month.causes) == (result, [], {(B, A)})


@pytest.mark.parametrize("answer", ["accept", "refuse", "apologise"])
def test_a_withdrawal_comes_before_any_answer(answer):
    table = Table(causes=[cause(B, A)])
    table.play(says(B, "challenge", A))
    month = table.play(says(A, answer, B), says(B, "withdraw", A))
    assert (month.affair.result, month.sp(A), month.whys(A)) == ("withdrawn", {}, ["withdrawn"])


def test_he_is_not_told_of_a_withdrawal_that_never_happened():
    table = Table()
    table.play(says(A, "challenge", C))
    month = table.play(says(A, "withdraw", B), says(A, "withdraw", C), says(B, "accept", A))
    assert month.whys(A) == month.whys(B) == ["no_affair"]


@pytest.mark.parametrize(
    ("order", "why"), [(says(A, "refuse", B), "not_challenged"), (says(B, "withdraw", A), "not_challenger")]
)
def test_an_order_from_the_wrong_side_is_skipped(order, why):
    month = challenged().play(order, dice=HARMLESS)
    assert (month.whys(order.character), month.affair.result) == ([why], "draw")


@pytest.mark.parametrize("causes", [CAUSE, []])
def test_an_apology_ends_the_affair(causes):
    month = challenged(causes=causes).play(says(B, "apologise", A))
    assert month.outcome == ("reconciled", "apology")
    assert (month.sp(B), month.sp(A)) == ({"apology_made": -1}, {"apology_received": 1})


@pytest.mark.parametrize(("causes", "dice", "result"), [(CAUSE, HARMLESS, "draw"), ([], [], "refused")])
def test_a_rejected_apology_accepts_a_challenger_with_cause_and_refuses_any_other(causes, dice, result):
    month = challenged(causes=causes, accept_apology=False).play(says(B, "apologise", A), dice=dice)
    assert (month.affair.result, month.affair.apology_rejected, month.record.ledger) == (result, True, [])
    assert month.notes(B, ApologyRejected)


def test_a_gm_can_change_what_backing_out_costs():
    table = Table(causes=CAUSE, sp=Awards(backing_out_per_sl=Decimal(2), challenge_refused=7))
    month = table.play(says(A, "challenge", B), says(B, "refuse", A))
    assert (month[A].sp, month[B].sp) == (7, -10)


def test_a_plan_that_outlives_its_range_is_fought_at_twenty_paces():
    table = challenged(paces=30)
    table.rules = replace(table.rules, ranges={20: table.rules.ranges[20]})
    assert table.play(dice=HARMLESS).affair.paces == 20
