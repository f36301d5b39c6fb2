"""The exchanges of a duel, and its end (36.1, 36.9 to 36.11)."""

from collections.abc import Callable
from typing import TypeAlias

from processor.game.duelling.meeting import MOST_EXCHANGES, Duellist, Meeting, Verdict
from processor.game.engarde.shot import DEAD_AT, SOLID, LostShot, Shot, shoot

Event: TypeAlias = Shot | LostShot
Shoot: TypeAlias = Callable[[Meeting, int, Duellist, bool], Shot]

ADVANTAGE = 2


def fight(meeting: Meeting) -> tuple[list[Event], Verdict]:
    events: list[Event] = []
    for exchange in range(1, MOST_EXCHANGES + 1):
        events += exchange_shots(meeting, exchange)
        if verdict := judge(meeting, exchange):
            return events, verdict
    return events, Verdict("draw", "stopped")


def first_to_fire(one: Duellist, other: Duellist, exchange: int) -> Duellist | None:
    """Who fires first, or None if they fire together (36.9, 36.11)."""
    for side, rival in ((one, other), (other, one)):
        if side.action_in(exchange).verb == "aim":
            continue
        lead = side.character.skill - rival.character.skill
        rival_aims = rival.action_in(exchange).verb == "aim"
        # Aiming gives up the first shot, unless the aimer's advantage wins back a level one.
        if lead > -ADVANTAGE if rival_aims else lead >= ADVANTAGE:
            return side
    return None


def exchange_shots(meeting: Meeting, exchange: int, shoot: Shoot = shoot) -> list[Event]:
    """Play one exchange. The odds pass their own `shoot`, to try every kind of shot in turn."""
    events: list[Event] = []
    standing = []
    for side in meeting.sides:
        if side.action_in(exchange).verb == "flinch":
            cost = side.character.level * meeting.rules.sp.flinch_per_sl
            meeting.ledger.post(side.character, "sp", -cost, "flinched", meeting.facing(side).slug)
            events.append(Shot(exchange, side.slug, "flinch"))
        else:
            standing.append(side)

    first = first_to_fire(*meeting.sides, exchange) if len(standing) == 2 else None
    if first is None:
        for side in standing:
            shot = _land(meeting, side, shoot(meeting, exchange, side, False))
            shot.together = len(standing) == 2
            events.append(shot)
        return events

    second = meeting.facing(first)
    opening = _land(meeting, first, shoot(meeting, exchange, first, False))
    if opening.hit in SOLID or opening.fatal:
        return [opening, LostShot(exchange, second.slug, second.action_in(exchange).verb)]
    return [opening, _land(meeting, second, shoot(meeting, exchange, second, opening.hit == "graze"))]


def _land(meeting: Meeting, shooter: Duellist, shot: Shot) -> Shot:
    shooter.fired |= shot.hit != "misfire"
    if shot.hit and shot.damage:
        target = meeting.facing(shooter)
        meeting.wound(target, shot.damage, shot.hit)
        target.needs_physician |= shot.hit in SOLID
    return shot


def judge(meeting: Meeting, exchange: int) -> Verdict | None:
    """The verdict after a whole exchange, or None if they fire again."""
    if dead := [side for side in meeting.sides if side.character.health <= DEAD_AT]:
        return meeting.lost_by(dead, "death")
    if all(side.action_in(exchange).verb == "flinch" for side in meeting.sides):
        return Verdict("draw", "both flinched")
    wounded = [side for side in meeting.sides if side.wounded]
    if meeting.terms == "first shot" or (meeting.terms == "blood" and wounded):
        return meeting.lost_by(wounded, "blood" if wounded else "unhurt")
    if meeting.terms == "surrender" and (beaten := [side for side in wounded if side.gives_in]):
        return meeting.lost_by(beaten, "surrender")
    return None
