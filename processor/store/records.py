"""A month's record from its stored JSON, in any layout."""

from typing import TypeVar

import msgspec

from processor.game.record import MonthRecord
from processor.store.first_layout import in_todays_layout

T = TypeVar("T")


def part_of(stored: bytes, layout: int, shape: type[T]) -> T:
    """`shape` has the fields of a record that are wanted."""
    return msgspec.json.decode(in_todays_layout(stored) if layout == 1 else stored, type=shape)


def record_from(stored: bytes, layout: int) -> MonthRecord:
    return part_of(stored, layout, MonthRecord)
