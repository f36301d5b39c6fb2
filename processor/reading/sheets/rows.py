"""What every kind of spreadsheet is read into."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from processor.reading import limits

HEADER_WITHIN = 50
TOTALS = ("total", "totals", "sum", "grand total")
TOO_MANY_ROWS = f"The file has more than the limit of {limits.ROWS:,} rows. Split it."
TOO_MANY_COLUMNS = f"The file has more than the limit of {limits.COLUMNS} columns. Take some out."
SAVE_AS = "Save it as an ordinary xlsx (Excel Workbook), or as CSV."


class Row(NamedTuple):
    """`number` is as a spreadsheet shows it, and falls behind `line` once a CSV cell has had a line break."""

    line: int
    number: int
    cells: list[str]
    misquoted: bool = False


class Table(NamedTuple):
    """One way to read a file. Only CSV has a `separator`, and the `lines` that it was cut from.

    `length` counts its rows more quickly than reading them would. It may say 0 if they are too few to matter.
    """

    rows: Iterator[Row]
    separator: str = ""
    lines: tuple[str, ...] = ()
    length: Callable[[], int] = int
