"""One shot (36.3 to 36.6, 36.10 to 36.13)."""

from decimal import Decimal
from typing import Literal

from msgspec import Struct

from processor.game.duelling.meeting import Duellist, Meeting
from processor.game.names import Slug
from processor.game.plans import Action

Hit = Literal["body", "limb", "graze", "miss", "misfire"]

DEAD_AT = 0
MISFIRE_DIE = 6
HIT_AT_DISTANCE: dict[int, Hit] = {0: "body", 1: "limb", 2: "graze"}
DAMAGE_DIE: dict[Hit, int] = {"body": 12, "limb": 8, "graze": 4}
SOLID: tuple[Hit, ...] = ("body", "limb")


class Shot(Struct, tag="engarde shot", omit_defaults=True):
    """An action taken. A flinch has no numbers and no `hit`."""

    exchange: int
    by: Slug
    action: str
    numbers: tuple[int, ...] = ()
    ordered: tuple[int, ...] = ()
    distracted: bool = False
    at_flincher: bool = False
    together: bool = False
    misfire_roll: int | None = None
    roll: int | None = None
    adjusted: int | None = None
    hit: Hit | None = None
    damage_roll: int | None = None
    damage: int | None = None
    fatal: bool = False


class LostShot(Struct, tag="engarde lost shot"):
    exchange: int
    by: Slug
    action: str


def nominated(action: Action, paces: int, die: int) -> tuple[int, ...]:
    """The numbers that an order comes to on this die (36.3, 36.11)."""
    given = action.numbers
    first = given[0] if given and given[0] <= die else min(paces // 2, die)
    if action.verb != "aim":
        return (first,)
    if len(given) == 2 and max(given) <= die:
        return given
    return first, (first + 1 if first < die else first - 1)


def steadied(roll: int, target: int, skill: Decimal) -> int:
    """Move the roll toward the target by half the skill, never past it (36.6)."""
    reach = int(skill // 2)
    return roll + max(-reach, min(reach, target - roll))


def shoot(meeting: Meeting, exchange: int, shooter: Duellist, distracted: bool) -> Shot:
    """Roll a shot. It does no harm until it is made to land."""
    action, rules = shooter.action_in(exchange), meeting.rules
    die = rules.ranges[meeting.paces].die
    numbers = nominated(action, meeting.paces, die)
    shot = Shot(exchange, shooter.slug, action.verb, numbers[:1] if distracted else numbers, action.numbers)
    shot.distracted = distracted and len(numbers) > 1
    shot.at_flincher = meeting.facing(shooter).action_in(exchange).verb == "flinch"

    shot.misfire_roll = meeting.roll(exchange, shooter, "misfire", MISFIRE_DIE)
    if shot.misfire_roll == 1:
        shot.hit = "misfire"
        return shot

    roll = shot.roll = meeting.roll(exchange, shooter, "hit", die)
    nearer = min(shot.numbers, key=lambda number: abs(number - roll))
    shot.adjusted = steadied(roll, nearer, shooter.character.skill)
    if shot.at_flincher:
        counted = roll if rules.flincher_hit_by == "natural roll" else shot.adjusted
        shot.hit = "body" if counted == nearer else "miss"
    else:
        shot.hit = HIT_AT_DISTANCE.get(abs(shot.adjusted - nearer), "miss")

    if shot.hit in DAMAGE_DIE:
        shot.damage_roll = meeting.roll(exchange, shooter, "damage", DAMAGE_DIE[shot.hit])
        shot.damage = shot.damage_roll * rules.weapons[meeting.weapons].multiplier
        shot.fatal = meeting.facing(shooter).character.health - shot.damage <= DEAD_AT
    return shot
