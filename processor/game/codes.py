"""The duelling codes that a campaign can use."""

from typing import Any, TypeAlias

from processor.game import engarde
from processor.game.duelling import Code

CODES: dict[str, Code[Any]] = {code.name: code for code in (engarde.EnGarde(),)}

DuelEvent: TypeAlias = engarde.Event
