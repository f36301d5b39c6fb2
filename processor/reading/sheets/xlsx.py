"""The worksheets of an Excel workbook, as rows of text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from processor.reading import limits
from processor.reading.errors import Unreadable
from processor.reading.sheets.rows import HEADER_WITHIN, SAVE_AS, TOO_MANY_ROWS, Row

_UNWORKED_FORMULA = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^>]*t="str")[^>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)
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


def worksheets(data: bytes) -> Iterator[Iterator[Row]]:
    with _as_a_workbook():
        _check_size(data)
        _check_format(data)
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return map(_rows, sheets)


def _check_format(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for part in archive.namelist():
            if part in _OTHER_FORMATS:
                raise Unreadable(f"This is {_OTHER_FORMATS[part]}. {SAVE_AS}")
            # openpyxl opens one of these without complaint, and finds no worksheet in it.
            if part == "xl/workbook.xml" and _STRICT in archive.read(part):
                raise Unreadable(f"This workbook is in Excel's Strict Open XML format. {SAVE_AS}")


def _check_size(data: bytes) -> None:
    """Look at the XML as bytes first, since parsing too much of it would be slow."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_XLSX_BYTES:
            limit = limits.size_in_words(limits.UNPACKED_XLSX_BYTES)
            raise Unreadable(
                f"The workbook unpacks to more than the limit of {limit}. Save one sheet as CSV."
            )
        for part in archive.infolist():
            with archive.open(part) as stream:
                xml = stream.read(part.file_size)
            if b"<!ENTITY" in xml:
                raise ValueError(part.filename)
            if xml.count(b"</row>") > limits.ROWS + HEADER_WITHIN:
                raise Unreadable(TOO_MANY_ROWS)
            if b"</f>" in xml and (cell := _UNWORKED_FORMULA.search(xml)):
                raise Unreadable(
                    f"The formula in column {cell[1].decode()} has no saved result. "
                    "Open the workbook in a spreadsheet program and save it again.",
                    int(cell[2]),
                )


def _rows(sheet: Any) -> Iterator[Row]:
    with _as_a_workbook():
        sheet.reset_dimensions()  # some programs record the wrong ones
        rows = []
        for number, cells in enumerate(sheet.iter_rows(max_col=limits.COLUMNS + 1, values_only=True), 1):
            if number > _LAST_ROW:
                raise Unreadable(TOO_MANY_ROWS)
            if cells.count(None) < len(cells):
                last = max(index for index, cell in enumerate(cells) if cell is not None)
                rows.append(Row(number, number, [_text(cell) for cell in cells[: last + 1]]))
    return iter(rows)


def _text(cell: object) -> str:
    match cell:
        case None:
            return ""
        case str():
            return unescape(cell)  # Excel writes a carriage return as _x000D_
        case float():
            return f"{cell:.12g}"  # enough for any value here, and it hides a float's last-place error
        case datetime():
            return cell.isoformat(" ", "seconds").removesuffix(":00").removesuffix(" 00:00")
    return str(cell)
