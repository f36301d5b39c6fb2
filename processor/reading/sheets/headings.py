"""Which column each heading of a sheet stands for."""

import re
from collections.abc import Collection, Mapping

from msgspec import Struct

from processor.cells import unguarded
from processor.game.names import fold
from processor.reading import limits
from processor.reading.errors import Complaints, Unclear, Unreadable, nearest, shown
from processor.reading.sheets.rows import TOO_MANY_COLUMNS
from processor.reading.text import one_line

_OWN_COLUMN = re.compile(r"(.+?) ?\(own[ _]column\)", re.IGNORECASE)


def heading_key(heading: str) -> str:
    return fold(re.sub(r"\([^()]*\)$", "", heading) or heading).replace(" ", "")


def as_own_column(heading: str) -> str:
    return f'"{heading} (own column)"'


class Headings(Struct):
    """`known` maps each `heading_key` to its column, and the header is the row that has `needed`.

    `loose` has the headings that stand for a column only if no other does. `own` has the GM's own columns so
    far, folded, and is None for a sheet that cannot have any. Cells of the `prose` columns keep their line
    breaks.
    """

    known: Mapping[str, str]
    needed: str
    loose: Mapping[str, str] = {}
    own: Collection[str] | None = None
    prose: Collection[str] = ()

    def columns(self, cells: list[str], line: int, complaints: Complaints) -> list[str]:
        """The known name of each column, or else its heading as written."""
        if any(cells[limits.COLUMNS :]):
            raise Unreadable(TOO_MANY_COLUMNS, line)
        written = [unguarded(one_line(cell)) for cell in cells[: limits.COLUMNS]]
        headed = {self.known.get(heading_key(heading[: limits.NAME])) for heading in written}
        columns: list[str] = []
        for heading in written:
            column = heading[: limits.NAME]
            with complaints.at(line):
                column = column and self._column(column, headed)
                if column and fold(column) in map(fold, columns):
                    raise Unclear(f"Two columns both stand for {shown(column)}. Keep one.")
            columns.append(column)
        return columns

    def _column(self, heading: str, headed: set[str | None]) -> str:
        if fold(heading) in (self.own or ()) and not self._is_reserved(heading):
            return heading
        if self.own is not None and (insisted := _OWN_COLUMN.fullmatch(heading)):
            if self._is_reserved(insisted[1]):
                raise Unclear(
                    f"{shown(insisted[1])} is one of the roster's columns. Give yours another name."
                )
            return insisted[1]
        key = heading_key(heading)
        if key in self.known:
            return self.known[key]
        if key in self.loose and self.loose[key] not in headed:
            return self.loose[key]
        if near := self.misspelling(key):
            remedy = " or rename it" if self.own is None else f" it, or head it {as_own_column(heading)}"
            raise Unclear(
                f'The column {shown(heading)} looks like a misspelling of "{self.known[near]}". '
                f"Correct{remedy}."
            )
        return heading

    def _is_reserved(self, heading: str) -> bool:
        """An export could not tell one of the GM's own columns from the roster's, if both had this name."""
        column = self.known.get(heading_key(heading), "")
        return column == self.needed or (column != "" and heading_key(column) == heading_key(heading))

    def misspelling(self, key: str) -> str | None:
        words = [word for word in self.known if len(word) > 3]
        return next((word for word in words if sorted(word) == sorted(key)), None) or nearest(key, words, 0.8)
