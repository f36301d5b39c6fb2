"""Sword duels, which the GM fights elsewhere."""

from processor.game.swords.by_the_gm import SwordDuel
from tests.game.script import misfire
from tests.game.table import A, B, C, Table, cause, man, says

WAITING = ("queued", "swords")


def left_to_the_gm():
    table = Table()
    assert table.duel(a={"weapons": "swords"}).outcome == WAITING
    return table


def test_swords_named_by_both_need_no_cause():
    month = Table().play(says(A, "challenge", B, weapons="swords"), says(B, "accept", A, weapons="swords"))
    assert (month.outcome, month.affair.weapons) == (WAITING, "swords")


def test_swords_named_against_one_who_alone_has_cause_are_not_used():
    causes = [cause(B, A)]
    orders = says(A, "challenge", B, weapons="swords", terms="first shot"), says(B, "accept", A)
    assert Table(causes=causes).play(*orders, dice=[misfire(A), misfire(B)]).affair.weapons == "pistols"


def test_the_result_earns_only_the_win_and_loss_and_spends_the_cause():
    month = left_to_the_gm().play(sword_duels=[SwordDuel((B, A), B, {A: 40})])
    assert (month.results, month.affair.winner) == ([(A, B, "won")], B)
    assert (month.sp(B), month.sp(A), month[B].skill) == ({"win": 2}, {"loss": -1}, 1)
    assert (month.health(A)["wound"], month.cash(A), month.causes) == (-40, {}, set())


def test_a_kill_with_the_sword_earns_its_two():
    month = left_to_the_gm().play(sword_duels=[SwordDuel((A, B), A, {B: 400})])
    assert (month.sp(A), month.sp(B), month[B].fate) == ({"win": 2, "kill": 2}, {}, "dead")


def test_a_bloody_draw_with_swords_earns_nothing():
    month = left_to_the_gm().play(sword_duels=[SwordDuel((A, B), None, {A: 5, B: 5})])
    assert (month.affair.result, month.sp(A), month.sp(B)) == ("draw", {}, {})


def test_the_gm_has_two_months_to_enter_the_result():
    late, never = left_to_the_gm(), left_to_the_gm()
    assert late.play().outcome == never.play().outcome == WAITING
    assert late.play(sword_duels=[SwordDuel((A, B), A)]).affair.winner == A
    month = never.play()
    assert (month.outcome, month.record.ledger) == (("lapsed", "swords"), [])


def test_a_duel_already_fought_cannot_be_withdrawn_from():
    month = left_to_the_gm().play(says(A, "withdraw", B), sword_duels=[SwordDuel((A, B), B)])
    assert (month.affair.winner, month.whys(A)) == (B, ["ruled"])


def test_the_gm_may_enter_a_duel_that_was_never_queued_and_its_wounds_injure():
    orders = says(B, "challenge", C), says(C, "accept", B)
    month = Table().play(*orders, sword_duels=[SwordDuel((A, B), A, {B: 1})])
    assert month.results == [(A, B, "won"), (B, C, "postponed")]
    assert month.sp(A) == {"win": 2}


def test_an_injury_puts_off_a_sword_duel_but_not_one_that_the_gm_already_has():
    assert Table(man(B, health=200)).duel(a={"weapons": "swords"}).outcome == ("postponed", "injured")
    table = left_to_the_gm()
    table.state.characters[B].health = 200
    assert table.play().outcome == WAITING
