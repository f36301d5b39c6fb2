"""Step 3: one shot."""

from typing import Literal

from msgspec import Struct

from processor.game.d20.ground import DEAD_AT, Ground
from processor.game.d20.wounds import CRITICAL, LIGHT, look_up
from processor.game.duelling.meeting import Duellist
from processor.game.names import Slug

Hit = Literal["kill", "critical", "light", "miss"]

CRITICAL_MARGIN = 5
AT_THE_OPPONENT = ("fire", "fire past")


class Shot(Struct, tag="d20 shot", omit_defaults=True):
    """An action taken. Only `fire` and `fire past` have a `roll` and a `hit`."""

    exchange: int
    by: Slug
    action: str
    reacted: bool = False
    lame: bool = False  # he meant to run
    roll: int | None = None
    modifier: int | None = None  # as far as he knows it
    total: int | None = None
    ac: int | None = None
    hit: Hit | None = None
    wound_roll: int | None = None
    place: str = ""
    damage_roll: int | None = None
    damage: int | None = None
    disables: bool = False
    disarms: bool = False
    fatal: bool = False


def hit_for(roll: int, total: int, ac: int) -> Hit:
    if roll == 20:
        return "kill"
    if roll == 1 or total < ac:
        return "miss"
    return "critical" if total >= ac + CRITICAL_MARGIN else "light"


def shoot(ground: Ground, exchange: int, shooter: Duellist, action: str) -> Shot:
    """Roll a shot. It does no harm until it is made to land."""
    meeting = ground.meeting
    shot = Shot(exchange, shooter.slug, action)
    if action not in AT_THE_OPPONENT:
        return shot
    roll = shot.roll = meeting.roll(exchange, shooter, "attack", 20)
    if action == "fire past":
        shot.hit = "light" if roll == 1 else "miss"
    else:
        shot.modifier = ground.known_attack(shooter)
        shot.total, shot.ac = roll + ground.attack(shooter), ground.ac(meeting.facing(shooter))
        shot.hit = hit_for(roll, shot.total, shot.ac)
    if shot.hit == "kill":
        shot.fatal = True
    elif shot.hit != "miss":
        _roll_wound(ground, shooter, shot)
    return shot


def _roll_wound(ground: Ground, shooter: Duellist, shot: Shot) -> None:
    meeting = ground.meeting

    def roll(purpose: str, sides: int) -> int:
        return meeting.roll(shot.exchange, shooter, purpose, sides)

    shot.wound_roll = roll("wound", 100)
    wound = look_up(CRITICAL if shot.hit == "critical" else LIGHT, shot.wound_roll)
    shot.place = wound.places[roll("place", 2) - 1] if len(wound.places) == 2 else wound.places[0]
    shot.disables, shot.disarms, shot.fatal = wound.disables, wound.disarms, wound.kills
    if wound.disarms or wound.kills:
        return
    shot.damage_roll = roll("damage", meeting.rules.weapons[meeting.weapons].die)
    plain = max(shot.damage_roll + shooter.character.traits["damage_bonus"], 1)
    shot.damage = max(plain * wound.times + wound.plus, 1)
    shot.fatal = meeting.facing(shooter).character.health - shot.damage <= DEAD_AT
