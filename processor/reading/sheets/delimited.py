"""CSV, with any usual separator, as rows of text."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count, islice

from processor.reading import limits
from processor.reading.errors import Complaints, Unreadable
from processor.reading.sheets.rows import HEADER_WITHIN, TOO_MANY_ROWS, Row, Table

_SEPARATORS = ",;\t|"
_TOP_LINES = 4 * HEADER_WITHIN
MISQUOTED = (
    "A quotation mark opens here and is never closed at the end of its cell. Close it, or take it out. "
    "To keep one in a cell, double it and put the whole cell in quotation marks."
)


def csv_tables(text: str) -> Iterator[Table]:
    """One for each separator that the file might have."""
    if text.count("\n") > 11 * limits.ROWS:
        raise Unreadable(TOO_MANY_ROWS)
    lines = tuple(text.split("\n"))
    for number, line in enumerate(lines, 1):
        if len(line) > limits.CSV_LINE:
            raise Unreadable(
                f"This row is longer than the limit of {limits.CSV_LINE:,} characters. Shorten it.", number
            )
    for separator in _SEPARATORS:
        if separator == "," or separator in text:
            yield Table(
                _top_first(text, lines, separator), separator, lines, partial(_length, lines, separator)
            )


def _top_first(text: str, lines: tuple[str, ...], separator: str) -> Iterator[Row]:
    """The top shows whether this is the separator, so the rest is not touched until it is asked for."""
    top = _rows(_unpadded("\n".join(lines[:_TOP_LINES]), separator), separator)
    whole = list(islice(top, HEADER_WITHIN + 1))[:-1]  # the last may have been cut short
    yield from whole
    yield from islice(_rows(_unpadded(text, separator), separator), len(whole), None)


def _length(lines: tuple[str, ...], separator: str) -> int:
    if len(lines) > limits.ROWS:
        with suppress(csv.Error):  # reading the rows will say where
            return sum(map(any, csv.reader(lines, delimiter=separator, skipinitialspace=True)))
    return 0


def _unpadded(text: str, separator: str) -> str:
    """People line their columns up, and a strict reader allows no space after a closing quotation mark."""
    if '" ' not in text and '"\t' not in text:
        return text
    edge, space = re.escape(separator) + "\n", " \t".replace(separator, "")
    return re.sub(rf'(?<![^{edge}])( *+"(?:[^"]++|"")*+")[{space}]*+(?![^{edge}])', r"\1", text)


def _rows(text: str, separator: str) -> Iterator[Row]:
    """A misquoted row does not end the reading, since it may be only a title above the header."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    for number in count(1):
        line = reader.line_num + 1
        try:
            yield Row(line, number, next(reader))
        except csv.Error:
            yield Row(line, number, [], misquoted=True)
        except StopIteration:
            return


def check_quotation_marks(row: Row, header: Row, table: Table, complaints: Complaints) -> None:
    """Two stray marks can pair up and take in the rows between them, and that is valid CSV.

    So a cell of several lines is refused if they would pass for rows, and is pointed out if they might.
    """
    if row.misquoted:
        raise Unreadable(MISQUOTED, row.line)
    separator, width = table.separator, len(header.cells)
    long_cells = [cell for cell in row.cells if "\n" in cell] if separator else []
    if not long_cells:
        return
    lines = separator.join(it if "\n" in it else it.replace(separator, " ") for it in row.cells).split("\n")
    fit = row is header or all(line.rstrip(f"{separator} ").count(separator) < width for line in lines)
    # Prose has a space after a comma. A row has none, unless the header is typed that way.
    spaced = f"{separator} " in table.lines[header.line - 1]
    parting = re.compile(re.escape(separator) + ("" if spaced else "(?! )"))
    last = row.line + len(lines) - 1
    for cell in long_cells:
        partings, later = len(parting.findall(cell)), cell.partition("\n")[2]
        least = max(width - 1, 1 if cell is row.cells[0] else 2)
        if fit and partings >= least:
            raise Unreadable(
                f"A quotation mark opens here and is never closed until line {last}, so it takes in what "
                "look like rows. Take both marks out. If it is all one cell, put it on one line.",
                row.line,
            )
        if parting.search(later) or (fit and (separator in later or width == 1)) or len(row.cells) > width:
            complaints.warn(
                row.line,
                f"A cell in quotation marks runs on to line {last}, and all of it is read as part of this "
                "row. If those are rows of their own, take the marks out.",
            )
            return
