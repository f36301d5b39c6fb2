"""Game months, written `1791-03` so that they sort as text."""

import re
from typing import TypeAlias

Month: TypeAlias = str

MONTH_NAMES = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


def is_month(text: object) -> bool:
    return isinstance(text, str) and re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])", text) is not None


def month_of(year: int, number: int) -> Month:
    return f"{year:04}-{number:02}"


def _count(month: Month) -> int:
    return int(month[:-3]) * 12 + int(month[-2:]) - 1


def later(month: Month, months: int = 1) -> Month:
    year, index = divmod(_count(month) + months, 12)
    return month_of(year, index + 1)


def months_between(first: Month, last: Month) -> int:
    return _count(last) - _count(first)


def month_name(month: Month) -> str:
    return f"{MONTH_NAMES[int(month[-2:]) - 1]} {int(month[:-3])}"
