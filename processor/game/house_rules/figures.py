"""The kinds of figure that house rules are made of, each with its range."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from processor.game.declarations import MOST_CROWNS

Cost = Annotated[int, Meta(ge=0, le=1000)]
Count = Annotated[int, Meta(ge=0, le=50)]
Level = Annotated[int, Meta(ge=1, le=1000)]
Ordinal = Annotated[int, Meta(ge=1, le=100)]  # in a table that has an order
PerCent = Annotated[int, Meta(ge=0, le=100)]
Stake = Annotated[int, Meta(ge=1, le=MOST_CROWNS)]
Face = Annotated[int, Meta(ge=0, le=7)]  # of a d6, with room for always and never


def looked_up(table: Mapping[int, int], figure: int) -> int | None:
    """In a table whose each row holds from its own figure up to the next row's."""
    row = max((start for start in table if start <= figure), default=None)
    return None if row is None else table[row]
