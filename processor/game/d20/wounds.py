"""The two d100 tables of step 3."""

from msgspec import Struct


class Wound(Struct, frozen=True):
    """A row of a table. Where it has two places, a d2 picks one."""

    up_to: int
    places: tuple[str, ...]
    times: int = 1
    plus: int = 0
    disables: bool = False
    disarms: bool = False
    kills: bool = False


LIGHT = (
    Wound(10, ("gun",), disarms=True),
    Wound(25, ("arm",)),
    Wound(50, ("torso",)),
    Wound(75, ("hand", "foot")),
    Wound(95, ("leg",)),
    Wound(100, ("head",), plus=-3),
)
CRITICAL = (
    Wound(10, ("groin",), times=2),
    Wound(25, ("arm",), plus=3, disables=True),
    Wound(50, ("vitals",), times=2),
    Wound(75, ("hand", "foot"), disables=True),
    Wound(95, ("leg",), plus=3, disables=True),
    Wound(100, ("head",), kills=True),
)

SPOIL_AIM = ("arm", "hand")
SPOIL_FOOTING = ("leg", "foot")


def look_up(table: tuple[Wound, ...], roll: int) -> Wound:
    return next(row for row in table if roll <= row.up_to)
