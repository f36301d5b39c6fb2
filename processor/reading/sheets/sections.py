"""The rows of a roster that are no character, and the blanks that may not be meant as blanks."""

from collections.abc import Iterator
from itertools import pairwise

from processor.game.names import fold
from processor.reading.context import Context
from processor.reading.errors import Complaints, shown
from processor.reading.sheets.layout import passed_over
from processor.reading.sheets.rows import TOTALS
from processor.reading.sheets.table import Sheet

# The columns by which a roster may be divided, and their tables.
_GROUPS = {"regiment": "regiments", "club": "clubs", "rank": "all_ranks"}


def character_rows(
    sheet: Sheet, context: Context, complaints: Complaints
) -> Iterator[tuple[int, dict[str, str]]]:
    """Without sums, footnotes and the headings of sections. CSV shows these only by how they are written."""
    names_only = all(len(row) == 1 for _, row in sheet.rows)
    for (line, row), (_, below) in pairwise([*sheet.rows, (0, {})]):
        name, is_alone = row.get("name", ""), len(row) == 1 and not names_only
        if not name or context.cast.exactly(name):
            yield line, row
        elif fold(name) in TOTALS or (is_alone and not below and line == sheet.set_apart):
            complaints.error(
                line, f"{shown(name)} looks like a note, not a character. Take it out, or fill it in."
            )
        elif is_alone and below and _is_a_heading(name, below.get("name", name), context):
            complaints.warn(line, passed_over(shown(name)))
        else:
            if is_alone and len(below) > 1:
                complaints.warn(
                    line,
                    f"{shown(name)} has nothing else in its row, and is read as a new character. "
                    "If it is the heading of a section, take it out.",
                )
            yield line, row


def _is_a_heading(text: str, name_below: str, context: Context) -> bool:
    """Whether it names a group, or has a mark of a heading that the name below it lacks."""

    def marks(it: str) -> tuple[bool, ...]:
        return it.isupper(), it.split()[-1].islower(), it.endswith(":"), it[0] in "-–—=*#~["

    groups = _GROUPS.values() if context.rules.town else ()
    return any(context.rows(table).exactly(text) for table in groups) or any(
        its and not his for its, his in zip(marks(text), marks(name_below), strict=True)
    )


def question_blanks_in_groups(sheet: Sheet, complaints: Complaints) -> None:
    """Saved as CSV, a merged cell keeps its value in the first row only."""
    column = next(filter(None, sheet.columns), "")
    given = [row[column] for _, row in sheet.rows if column in row]
    if column not in _GROUPS or len(set(given)) < len(given):
        return
    for (_, above), (line, row) in pairwise(sheet.rows):
        if column in above and column not in row:
            complaints.warn(
                line,
                f"{column}: This blank is not read as the {shown(above[column])} above it. "
                "If it should be, write that in each row.",
            )
