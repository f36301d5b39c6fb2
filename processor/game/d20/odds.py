"""The exact odds of a shot and of an exchange, from the functions that fight the duel."""

from copy import copy
from fractions import Fraction
from functools import cache

from processor.game.d20.duel import exchange_shots, initiative_winner, judge
from processor.game.d20.ground import Ground
from processor.game.d20.shot import Shot, shoot
from processor.game.duelling.chance import EveryRoll, Weighted, chances, kinds
from processor.game.duelling.code import NewMeeting
from processor.game.duelling.meeting import Duellist, Verdict


def _kinds_of_shot(new_meeting: NewMeeting, side: int, action: str) -> Weighted[Shot]:
    ground = Ground(new_meeting(EveryRoll()))

    def fire(dice: EveryRoll) -> Shot:
        ground.meeting.dice = dice
        return shoot(ground, 1, ground.meeting.sides[side], action)

    return kinds(fire, lambda shot: (shot.hit, shot.damage, shot.disables, shot.disarms, shot.fatal))


def of_a_shot(new_meeting: NewMeeting) -> dict[tuple[str, bool], Fraction]:
    action = new_meeting(EveryRoll()).challenger.action_in(1).verb
    odds: dict[tuple[str, bool], Fraction] = {}
    for shot, chance in _kinds_of_shot(new_meeting, 0, action):
        kind = shot.hit or "", shot.fatal
        odds[kind] = odds.get(kind, 0) + chance
    return odds


def _who_is_quicker(ground: Ground) -> Weighted[bool]:
    """True stands for the challenged. A tie is rolled again, so it only rescales the rest."""

    def throw(dice: EveryRoll) -> bool | None:
        winner = initiative_winner(ground, [dice.roll("", 20), dice.roll("", 20)])
        return None if winner is None else winner is ground.meeting.challenged

    odds = chances(throw)
    return [(side, chance / (1 - odds.get(None, 0))) for side, chance in odds.items() if side is not None]


def of_an_exchange(new_meeting: NewMeeting, exchange: int) -> dict[Verdict | None, Fraction]:
    quicker = _who_is_quicker(Ground(new_meeting(EveryRoll())))

    @cache
    def shots(side: int, action: str) -> Weighted[Shot]:
        return _kinds_of_shot(new_meeting, side, action)

    def play(dice: EveryRoll) -> Verdict | None:
        def any_shot(ground: Ground, _: int, shooter: Duellist, action: str) -> Shot:
            return copy(dice.choose(shots(shooter is ground.meeting.challenged, action)))

        ground = Ground(new_meeting(dice))
        first = ground.meeting.sides[dice.choose(quicker)]
        return judge(ground, exchange_shots(ground, exchange, first, any_shot))

    return chances(play)
