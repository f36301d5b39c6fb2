"""What a sheet keeps of a man's soldiering: where he serves, how he means to behave, and what came of it."""

from typing import Literal

from msgspec import Struct

from processor.game.calendar import Month

Manner = Literal["bravery", "poltroonery"]
# Why he goes: with his unit, as a recruit to it, by his own order or the GM's, or for a debt.
Calling = Literal["unit", "recruit", "volunteer", "sent", "default"]
# The death targets that each can be ordered `to`. A figure below these moves the target `by` so much.
LEAST_TARGET = 6
MOST_TARGET: dict[Manner, int] = {"bravery": 11, "poltroonery": 13}


class Service(Struct, frozen=True):
    """His time at the front. The month that he `left` and the one that it runs `until` both count."""

    unit: str
    left: Month
    until: Month


class Conduct(Struct, frozen=True):
    """Bravery or poltroonery, or neither."""

    manner: Manner | None = None
    how: Literal["by", "to"] = "by"
    figure: int = 0

    def __str__(self) -> str:
        return f"{self.how} {self.figure}"

    def shift_of(self, death: int, most: int) -> int:
        """What it adds to that death target. It never moves one the other way."""
        sign = 1 if self.manner == "poltroonery" else -1
        wanted = self.figure if self.how == "by" else sign * (self.figure - death)
        return sign * min(max(wanted, 0), most)


NEITHER = Conduct()


def every_conduct(manner: Manner, most: int) -> list[Conduct]:
    """All that can be ordered, the mildest of each sort first."""
    targets = range(LEAST_TARGET, MOST_TARGET[manner] + 1)
    return [Conduct(manner, "by", figure) for figure in range(1, most + 1)] + [
        Conduct(manner, "to", figure) for figure in (reversed(targets) if manner == "bravery" else targets)
    ]


class Instalments(Struct, frozen=True):
    """SP that he gains or loses in each of so many more months in town."""

    sp: int
    months: int
