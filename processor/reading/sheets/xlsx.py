"""The worksheets of an Excel workbook, as rows of text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import openpyxl

from processor.reading import limits
from processor.reading.errors import Unreadable
from processor.reading.sheets.rows import HEADER_WITHIN, TOO_MANY_ROWS, Row

_UNWORKED_FORMULA = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^>]*t="str")[^>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)
_LAST_ROW = 1_048_576


@contextmanager
def _as_a_workbook() -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions that do not concern us
            yield
    except Unreadable:
        raise
    except Exception:  # a damaged workbook can make openpyxl raise almost anything
        raise Unreadable(
            "This is not an xlsx workbook that can be read. Save it again as xlsx or CSV."
        ) from None


def worksheets(data: bytes) -> Iterator[Iterator[Row]]:
    with _as_a_workbook():
        _check_size(data)
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return map(_rows, sheets)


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
                rows.append((number, [_text(cell) for cell in cells[: last + 1]]))
    return iter(rows)


def _text(cell: object) -> str:
    # Twelve figures are enough for any value here, and hide a float's last-place error.
    return "" if cell is None else f"{cell:.12g}" if isinstance(cell, float) else str(cell)
