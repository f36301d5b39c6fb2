"""A guest list, as it is ordered. game/subjects/clubs/guest_lists.py says who fits one."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct

from processor.game.names import Slug


class Circle(Struct, frozen=True, omit_defaults=True):
    """Whoever fits any one of these."""

    everyone: bool = False
    least_level: int = 0
    officers: bool = False
    brigades: tuple[str, ...] = ()
    regiments: tuple[str, ...] = ()
    names: tuple[Slug, ...] = ()

    def as_ordered(self, name: Callable[[Slug], str]) -> str:
        items = (
            "all" * self.everyone,
            f"SL {self.least_level}+" * bool(self.least_level),
            "officers" * self.officers,
            *(f"{brigade} brigade" for brigade in self.brigades),
            *self.regiments,
            *map(name, self.names),
        )
        return ", ".join(filter(None, items))


class GuestList(Struct, frozen=True, omit_defaults=True):
    admitted: Circle = Circle()
    excepted: Circle = Circle()

    def as_ordered(self, name: Callable[[Slug], str]) -> str:
        admitted, excepted = self.admitted.as_ordered(name) or "nobody", self.excepted.as_ordered(name)
        return f"{admitted} except {excepted}" if excepted else admitted


# A list that is one word, or only names, is stored and given in JSON as just that. An empty one is no order.
Admitted: TypeAlias = tuple[Slug, ...] | Literal["all", "nobody"] | GuestList


def in_full(guests: Admitted) -> GuestList:
    if isinstance(guests, GuestList):
        return guests
    return GuestList(Circle(everyone=guests == "all") if isinstance(guests, str) else Circle(names=guests))


def in_short(guests: GuestList) -> Admitted:
    shorter: tuple[Admitted, ...] = ("all", "nobody", guests.admitted.names)
    return next((short for short in shorter if in_full(short) == guests), guests)
