"""What a week can be spent on."""

from collections.abc import Callable
from decimal import Decimal
from typing import Annotated

from msgspec import Meta, Struct

from processor.game.declarations import MOST_CROWNS, Declaration, Kind, Text
from processor.game.names import Slug

WEEKS = 4
OTHER = "other"

Crowns = Annotated[int, Meta(ge=0, le=MOST_CROWNS)]
Points = Annotated[int, Meta(ge=-1000, le=1000)]


class Activity(Struct, frozen=True):
    """What a week of it costs and gives. The house rules have a row of these for each activity."""

    cost: Crowns = 0
    cost_per_sl: Crowns = 0
    sp: Points = 0
    cash_earned: Crowns = 0
    skill: Decimal = Decimal(0)
    minimum_sl: Annotated[int, Meta(ge=1, le=1000)] = 1
    ruled: bool = False  # it takes any words after its name, and goes on the worksheet


class BuiltIn(Declaration, frozen=True):
    """An activity that comes with the game. `takes` is what must follow its name."""

    figures: Activity = Activity()
    takes: Kind | None = None


BUILT_IN = (
    BuiltIn(Activity(cost=25, skill=Decimal("0.25")), name="practice"),
    BuiltIn(Activity(cost_per_sl=1, sp=1), name="carouse"),
    BuiltIn(name="rest"),
    BuiltIn(name=OTHER, takes=Text("order")),
)


class Week(Struct, frozen=True, omit_defaults=True):
    """What its activity takes is `other` if that is a character, and otherwise `text`."""

    activity: str
    text: str = ""
    other: Slug = ""

    def as_ordered(self, name: Callable[[Slug], str]) -> str:
        return f"{self.activity} {name(self.other) if self.other else self.text}".strip()

    def as_put_to_the_gm(self, name: Callable[[Slug], str]) -> str:
        return self.text if self.activity == OTHER else self.as_ordered(name)
