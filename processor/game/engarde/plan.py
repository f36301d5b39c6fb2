"""What an En Garde! duellist can ask for, and what the physician asks."""

from typing import Annotated

from processor.game.declarations import HealthLeft, Key, Paces
from processor.game.plans import Plan, Threshold

FEES = {"physician": 25}


class EnGardePlan(Plan, frozen=True, tag="engarde"):
    paces: Annotated[int | None, Key(Paces(), ("alive",), also=("range",), seen_by="all")] = None
    surrender_at: Annotated[Threshold | None, Key(HealthLeft())] = None

    @property
    def threshold(self) -> Threshold | None:
        return self.surrender_at
