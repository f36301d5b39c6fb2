"""A CSV, xlsx or exported JSON file, as a header and numbered rows of text."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from itertools import chain, islice

import msgspec
from msgspec import Struct

from processor.game.names import fold
from processor.reading import limits
from processor.reading.errors import Complaints, Unreadable, nearest, shown
from processor.reading.sheets.rows import HEADER_WITHIN, TOO_MANY_ROWS, Row
from processor.reading.text import decode, one_line, tidy

_WORKBOOK = b"PK\x03\x04"
_SEPARATORS = ",;\t|"
# Stands for the rest of a file that cannot be split. It matters only if that separator proves to be the one.
_UNCLOSED = ['"']
_GUARDED = re.compile(r"'+[=+\-@]")


class Sheet(Struct):
    """`columns` has the known name of each column, or else its heading as written."""

    line: int
    columns: list[str]
    rows: list[tuple[int, dict[str, str]]]
    decimal_comma: bool = False


def heading_key(heading: str) -> str:
    return fold(re.sub(r"\([^()]*\)$", "", heading) or heading).replace(" ", "")


def read_sheet(data: bytes, known: Mapping[str, str], needed: str, complaints: Complaints) -> Sheet:
    """`known` maps each `heading_key` to its column. The header is the row that has `needed`."""

    def merit(row: Row) -> int:
        columns = {known.get(heading_key(cell[: limits.NAME])) for cell in row[1][: limits.COLUMNS]}
        return len(columns - {None}) if needed in columns else 0

    best: tuple[int, Row, Iterator[Row], bool] | None = None
    merits = []
    for rows, decimal_comma in _tables(data):
        top = list(islice(rows, HEADER_WITHIN))
        header = max(top, key=merit, default=(0, []))
        merits.append(merit(header))
        if merit(header) > (best[0] if best else 0):
            best = merit(header), header, chain(top[top.index(header) + 1 :], rows), decimal_comma
    if best is None:
        raise Unreadable(f'There is no header row with a "{needed}" column. Add one above the first row.', 1)
    most, (line, headings), rows, decimal_comma = best
    if data.startswith(_WORKBOOK):
        if merits.count(most) > 1:
            raise Unreadable("More than one worksheet could be the one meant. Hide or delete the others.")
        if len(merits) - merits.count(0) > 1:
            complaints.warn(
                0, f"Only worksheet {merits.index(most) + 1} is read, though another has names too."
            )
    sheet = Sheet(line, _columns(headings, known, line, complaints), [], decimal_comma)
    below_header = list(islice(((n, cells) for n, cells in rows if any(cells)), limits.ROWS + 1))
    if len(below_header) > limits.ROWS:
        raise Unreadable(TOO_MANY_ROWS)
    for number, cells in below_header:
        if cells is _UNCLOSED:
            raise Unreadable(
                "A quotation mark opens here and is never closed. Close it, or take it out.", number
            )
        if cells != headings:
            _add_row(sheet, number, cells, complaints)
    return sheet


def sheet_of(cells: Mapping[str, str], known: Mapping[str, str], complaints: Complaints) -> Sheet:
    """One row, given as headings and values."""
    sheet = Sheet(0, _columns(list(cells), known, 0, complaints), [])
    _add_row(sheet, 0, list(cells.values()), complaints)
    return sheet


def _columns(headings: list[str], known: Mapping[str, str], line: int, complaints: Complaints) -> list[str]:
    if any(headings[limits.COLUMNS :]):
        raise Unreadable(
            f"The file has more than the limit of {limits.COLUMNS} columns. Take some out.", line
        )
    columns: list[str] = []
    for heading in (one_line(heading)[: limits.NAME] for heading in headings[: limits.COLUMNS]):
        column = known.get(key := heading_key(heading), heading)
        if column and fold(column) in map(fold, columns):
            complaints.error(line, f"Two columns both stand for {shown(column)}. Keep one.")
        elif heading and key not in known and (near := _misspelling(key, known)):
            complaints.error(
                line,
                f'The column {shown(heading)} looks like a misspelling of "{known[near]}". '
                "Correct or rename it.",
            )
        columns.append(column)
    return columns


def _misspelling(key: str, known: Mapping[str, str]) -> str | None:
    jumbled = (word for word in known if len(word) > 3 and sorted(word) == sorted(key))
    return next(jumbled, None) or nearest(key, [word for word in known if len(word) > 3], 0.8)


def _add_row(sheet: Sheet, number: int, cells: list[str], complaints: Complaints) -> None:
    row = {}
    for index, cell in enumerate(cells):
        if cell := cell and one_line(cell):
            if index >= len(sheet.columns) or not sheet.columns[index]:
                complaints.error(
                    number,
                    f"{shown(cell)} is in a column with no heading. Give it one, "
                    "or put quotation marks round any value that holds the separator.",
                )
                return
            # An export puts an apostrophe before whatever a spreadsheet would take for a formula.
            row[sheet.columns[index]] = cell[1:] if _GUARDED.match(cell) else cell
    if row:
        sheet.rows.append((number, row))


def _tables(data: bytes) -> Iterator[tuple[Iterator[Row], bool]]:
    """Each way to read the file, and whether it implies decimal commas."""
    if data.startswith(_WORKBOOK) and len(data) <= limits.SHEET_BYTES:
        from processor.reading.sheets.xlsx import worksheets  # openpyxl is slow to import

        yield from ((rows, False) for rows in worksheets(data))
        return
    text = tidy(decode(data, limits.SHEET_BYTES))
    if re.match(r"\s*\[\s*\{", text):
        if text.count("{") > 2 * limits.ROWS:
            raise Unreadable(TOO_MANY_ROWS)
        yield _json_rows(text), False
        return
    if text.count("\n") > 11 * limits.ROWS:
        raise Unreadable(TOO_MANY_ROWS)
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > limits.CSV_LINE:
            raise Unreadable(
                f"This row is longer than the limit of {limits.CSV_LINE:,} characters. Shorten it.", number
            )
    for separator in _SEPARATORS:
        if separator == "," or separator in text:
            yield _csv_rows(text, separator), separator == ";"


def _csv_rows(text: str, separator: str) -> Iterator[Row]:
    # The blank line at the end is read as a row of its own, unless a quotation mark was left open.
    reader = csv.reader(chain(io.StringIO(text), ["\n"]), delimiter=separator, skipinitialspace=True)
    line, widest, last = 1, 3, text.count("\n") + 1 + (not text.endswith("\n"))
    try:
        for cells in reader:
            widest = max(widest, len(cells))
            if reader.line_num > line and (reader.line_num == last or _holds_a_row(cells, separator, widest)):
                raise csv.Error
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        yield line, _UNCLOSED


def _holds_a_row(cells: list[str], separator: str, width: int) -> bool:
    """Whether a stray quotation mark has paired with one further down, and taken in the rows between."""
    return any("\n" in cell and cell.count(separator) >= width - 1 for cell in cells)


def _json_rows(text: str) -> Iterator[Row]:
    try:
        objects = msgspec.json.decode(text, type=list[dict[str, str | int | float | list[str] | None]])
    except (msgspec.MsgspecError, RecursionError) as error:
        raise Unreadable(f"This is not a list of flat JSON objects ({error}). Export it again.") from None
    if len(objects) > limits.ROWS:
        raise Unreadable(TOO_MANY_ROWS)
    headings = list(dict.fromkeys(key for item in objects for key in item))[: limits.COLUMNS + 1]
    yield 0, headings
    for number, item in enumerate(objects, 1):
        cells = (item.get(heading) for heading in headings)
        yield number, [", ".join(c) if isinstance(c, list) else "" if c is None else str(c) for c in cells]
