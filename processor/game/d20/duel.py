"""Step 2: the exchanges of a duel, and its end."""

from collections.abc import Callable
from itertools import count
from typing import TypeAlias

from msgspec import Struct

from processor.game.d20.ground import DEAD_AT, Ground, is_lame
from processor.game.d20.negotiation import (
    Attempt,
    FieldTaken,
    Protest,
    choose_field,
    hirelings,
    settle_cheats,
    try_cheat,
)
from processor.game.d20.plan import D20Plan
from processor.game.d20.shot import AT_THE_OPPONENT, Shot, shoot
from processor.game.duelling.meeting import MOST_EXCHANGES, Duellist, Meeting, Verdict
from processor.game.names import Slug

DISGUISES = {"fire past": "fire"}


class Initiative(Struct, tag="d20 initiative"):
    """The throw that settled who was quicker."""

    exchange: int
    by: Slug
    roll: int
    total: int
    won: bool


class LostShot(Struct, tag="d20 lost shot"):
    exchange: int
    by: Slug
    action: str


Event: TypeAlias = Protest | FieldTaken | Attempt | Initiative | Shot | LostShot
Shoot: TypeAlias = Callable[[Ground, int, Duellist, str], Shot]


def fight(meeting: Meeting) -> tuple[list[Event], Verdict]:
    ground = Ground(meeting)
    events: list[Event] = [*choose_field(ground)]
    attempts = [
        try_cheat(meeting, side, cheat) for side in meeting.sides if (cheat := D20Plan.of(side.plan).cheat)
    ]
    events += attempts
    if verdict := settle_cheats(ground, attempts):
        return events, verdict
    for side in meeting.sides:
        for role, fee in hirelings(side, meeting.rules).items():
            meeting.ledger.post(side.character, "cash", -fee, "hired", meeting.facing(side).slug, role)

    for exchange in range(1, MOST_EXCHANGES + 1):
        quicker, throws = roll_initiative(ground, exchange)
        actions = exchange_shots(ground, exchange, quicker)
        events += [*throws, *actions]
        if verdict := judge(ground, actions):
            return events, verdict
    return events, Verdict("draw", "stopped")


def initiative_winner(ground: Ground, rolls: list[int]) -> Duellist | None:
    """The higher total, then the higher Dexterity. None means that they roll again."""
    sides = ground.meeting.sides
    one, other = (
        (roll + ground.initiative(side), side.character.traits["dexterity"])
        for side, roll in zip(sides, rolls, strict=True)
    )
    return None if one == other else sides[one < other]


def roll_initiative(ground: Ground, exchange: int) -> tuple[Duellist, list[Initiative]]:
    meeting, throws = ground.meeting, count(1)
    quicker, rolls = None, []
    while quicker is None:
        purpose = "initiative" if (throw := next(throws)) == 1 else f"initiative-{throw}"
        rolls = [meeting.roll(exchange, side, purpose, 20) for side in meeting.sides]
        quicker = initiative_winner(ground, rolls)
    return quicker, [
        Initiative(exchange, side.slug, roll, roll + ground.initiative(side), side is quicker)
        for side, roll in zip(meeting.sides, rolls, strict=True)
    ]


def _able(side: Duellist, action: str) -> str:
    return "hold" if action == "run" and is_lame(side.character) else action


def exchange_shots(
    ground: Ground, exchange: int, quicker: Duellist, shoot: Shoot = shoot
) -> list[Shot | LostShot]:
    """Play one exchange. The odds pass their own `shoot`, to try every kind of shot in turn."""
    meeting = ground.meeting
    slower = meeting.facing(quicker)

    def act(side: Duellist, meant: str) -> Shot:
        shot = shoot(ground, exchange, side, _able(side, meant))
        shot.lame = shot.action != meant
        _land(meeting, side, shot)
        return shot

    meant = slower.action_in(exchange).verb
    declared = _able(slower, meant)
    reaction = dict(D20Plan.of(quicker.plan).if_opponent).get(DISGUISES.get(declared, declared))
    first = act(quicker, reaction or quicker.action_in(exchange).verb)
    first.reacted = reaction is not None
    forestalled = first.action == "run" or first.disarms or slower.character.health <= 0
    second = LostShot(exchange, slower.slug, declared) if forestalled else act(slower, meant)

    # Only now: a disability counts from the end of the exchange.
    for shot, target in ((first, slower), (second, quicker)):
        if isinstance(shot, Shot) and shot.disables:
            ground.maimed.add(target.slug)
            if target.character.disabilities.count(shot.place) < 2:
                target.character.disabilities += (shot.place,)
    return [first, second]


def _land(meeting: Meeting, side: Duellist, shot: Shot) -> None:
    target = meeting.facing(side)
    side.fired |= shot.action == "fire"
    if shot.action == "run":
        cost = side.character.level * meeting.rules.sp.running_per_sl
        meeting.ledger.post(side.character, "sp", -cost, "ran", target.slug)
    elif shot.damage:
        meeting.wound(target, shot.damage, shot.place)
        target.needs_physician = True
    elif shot.fatal:
        meeting.ledger.post(
            target.character, "health", DEAD_AT - target.character.health, "killed", side.slug
        )


def judge(ground: Ground, actions: list[Shot | LostShot]) -> Verdict | None:
    """The verdict after an exchange, or None if they fire again."""
    meeting = ground.meeting
    taken = {shot.by: shot.action for shot in actions if isinstance(shot, Shot)}
    if fled := [side for side in meeting.sides if taken.get(side.slug) == "run"]:
        return meeting.lost_by(fled, "ran")
    if dead := [side for side in meeting.sides if side.character.health <= DEAD_AT]:
        return meeting.lost_by(dead, "death")
    if unfit := [side for side in meeting.sides if _cannot_go_on(ground, side)]:
        felled = all(side.character.health <= 0 for side in unfit)
        return meeting.lost_by(unfit, "incapacitated" if felled else "doctor")
    if not any(action in AT_THE_OPPONENT for action in taken.values()):
        return Verdict("draw", "satisfied")
    wounded = [side for side in meeting.sides if side.wounded]
    if meeting.terms == "first shot" or (meeting.terms == "blood" and wounded):
        return meeting.lost_by(wounded, "blood" if wounded else "unhurt")
    return None


def _cannot_go_on(ground: Ground, side: Duellist) -> bool:
    who = side.character
    return side.wounded and (side.slug in ground.maimed or who.health * 4 <= who.max_health)
