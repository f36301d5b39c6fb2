"""The worksheets of an Excel workbook, as rows of text."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cache, partial
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl.utils.escape import unescape

from processor.reading import limits
from processor.reading.errors import Unreadable
from processor.reading.sheets.rows import HEADER_WITHIN, SAVE_AS, TOO_MANY_ROWS, Row, Table
from processor.reading.sheets.workbook import Workbook

_LAST_ROW = 1_048_576
# These are zip files too. Each is known by one of its parts.
_OTHER_FORMATS = {
    "content.xml": "an OpenDocument file (.ods)",
    "Index/Document.iwa": "a Numbers file",
    "Index.zip": "a Numbers file",
    "xl/workbook.bin": "a binary Excel workbook (.xlsb)",
}
_STRICT = b"purl.oclc.org/ooxml/spreadsheetml"


@contextmanager
def _as_a_workbook() -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions that do not concern us
            yield
    except Unreadable:
        raise
    except Exception:  # a damaged workbook can make openpyxl raise almost anything
        raise Unreadable(f"This is not a workbook that can be read. {SAVE_AS}") from None


def worksheets(data: bytes) -> Iterator[Table]:
    with _as_a_workbook():
        book = Workbook(data)
        _check_format(book.archive)
        book.read()
        sheets = [sheet for sheet in book.wb.worksheets if sheet.sheet_state == "visible"]
    return (Table(_rows(sheet), length=partial(book.rows_in, sheet)) for sheet in sheets)


def _check_format(archive: ZipFile) -> None:
    for part in archive.namelist():
        if part in _OTHER_FORMATS:
            raise Unreadable(f"This is {_OTHER_FORMATS[part]}. {SAVE_AS}")
        # openpyxl opens one of these without complaint, and finds no worksheet in it.
        if part == "xl/workbook.xml" and _STRICT in archive.read(part):
            raise Unreadable(f"This workbook is in Excel's Strict Open XML format. {SAVE_AS}")


def _rows(sheet: Any) -> Iterator[Row]:
    """A few at a time, since the top of a worksheet may show that no more of it is wanted."""
    filled = _filled_rows(sheet)
    while True:
        with _as_a_workbook():
            rows = list(islice(filled, HEADER_WITHIN))
        if not rows:
            return
        yield from rows


def _filled_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs record the wrong ones
    blank, unescaped = None, cache(unescape)  # one long shared string may fill every cell
    for number, cells in enumerate(sheet.iter_rows(max_col=limits.COLUMNS + 1, values_only=True), 1):
        if number > _LAST_ROW:
            raise Unreadable(TOO_MANY_ROWS)
        # One tuple stands for every row that is missing, and there can be a million above a stray cell.
        if cells is blank or cells.count(None) == len(cells):
            blank = cells
        else:
            last = max(index for index, cell in enumerate(cells) if cell is not None)
            yield Row(number, number, [_text(cell, unescaped) for cell in cells[: last + 1]])


def _text(cell: object, unescaped: Callable[[str], str]) -> str:
    match cell:
        case None:
            return ""
        case str():
            return unescaped(cell)  # Excel writes a carriage return as _x000D_
        case float():
            return f"{cell:.12g}"  # enough for any value here, and it hides a float's last-place error
        case datetime():
            return cell.isoformat(" ", "seconds").removesuffix(":00").removesuffix(" 00:00")
    return str(cell)
