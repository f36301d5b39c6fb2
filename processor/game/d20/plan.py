"""What a d20 duellist can ask for, and what it costs."""

from typing import Annotated, Literal, get_args

from processor.game.declarations import Key, OneOf, Place, Reactions, Someone, YesOrNo
from processor.game.names import Slug
from processor.game.plans import Plan

Cheat = Literal["tamper", "bribe", "armour", "bluff"]

FEES = {"second": 5, "doctor": 10, "tamper": 0, "bribe": 50, "armour": 25, "bluff": 0}


class D20Plan(Plan, frozen=True, tag="d20"):
    field: Annotated[str | None, Key(Place(), ("alive",), seen_by="all")] = None
    protest_field: Annotated[str | None, Key(Place(), ("alive",), seen_by="all")] = None
    doctor: Annotated[Slug | None, Key(Someone(), ("alive",))] = None
    cheat: Annotated[Cheat | None, Key(OneOf("a cheat", get_args(Cheat)), ("alive",))] = None
    never_yield: Annotated[bool | None, Key(YesOrNo(), ("alive",))] = None
    if_opponent: Annotated[tuple[tuple[str, str], ...], Key(Reactions(), ("alive",))] = ()

    @property
    def named_doctor(self) -> Slug | None:
        return self.doctor
