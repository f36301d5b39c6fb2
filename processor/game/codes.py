"""The duelling codes that a campaign can use."""

from typing import Any, TypeAlias

from processor.game import d20, engarde
from processor.game.duelling.code import Code
from processor.game.plans import Plan

CODES: dict[str, Code[Any]] = {code.name: code for code in (engarde.EnGarde(), d20.D20())}

AnyPlan: TypeAlias = Plan | engarde.EnGardePlan | d20.D20Plan
DuelEvent: TypeAlias = engarde.Event | d20.Event
