"""What every kind of spreadsheet is read into."""

from typing import TypeAlias

from processor.reading import limits

Row: TypeAlias = tuple[int, list[str]]

HEADER_WITHIN = 50
TOO_MANY_ROWS = f"The file has more than the limit of {limits.ROWS:,} rows. Split it."
