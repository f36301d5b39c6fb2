"""The exact odds of a shot and of an exchange, from the functions that fight the duel."""

from copy import copy
from fractions import Fraction
from functools import cache

from processor.game.duelling.chance import EveryRoll, Weighted, chances, kinds
from processor.game.duelling.code import NewMeeting
from processor.game.duelling.meeting import Duellist, Meeting, Verdict
from processor.game.engarde.duel import exchange_shots, judge
from processor.game.engarde.shot import Shot, shoot


def _kinds_of_shot(new_meeting: NewMeeting, exchange: int, side: int, distracted: bool) -> Weighted[Shot]:
    meeting = new_meeting(EveryRoll())

    def fire(dice: EveryRoll) -> Shot:
        meeting.dice = dice
        return shoot(meeting, exchange, meeting.sides[side], distracted)

    return kinds(fire, lambda shot: (shot.hit, shot.fatal))


def of_a_shot(new_meeting: NewMeeting) -> dict[tuple[str, bool], Fraction]:
    if new_meeting(EveryRoll()).challenger.action_in(1).verb == "flinch":
        return {}
    return {(shot.hit or "", shot.fatal): chance for shot, chance in _kinds_of_shot(new_meeting, 1, 0, False)}


def of_an_exchange(new_meeting: NewMeeting, exchange: int) -> dict[Verdict | None, Fraction]:
    @cache
    def shots(side: int, distracted: bool) -> Weighted[Shot]:
        return _kinds_of_shot(new_meeting, exchange, side, distracted)

    def play(dice: EveryRoll) -> Verdict | None:
        def any_shot(meeting: Meeting, _: int, shooter: Duellist, distracted: bool) -> Shot:
            return copy(dice.choose(shots(shooter is meeting.challenged, distracted)))

        meeting = new_meeting(dice)
        exchange_shots(meeting, exchange, any_shot)
        return judge(meeting, exchange)

    return chances(play)
