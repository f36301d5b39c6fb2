"""Writing the files that the GM opens in a spreadsheet. No text in them can become a formula."""

import io
import re
from collections.abc import Collection, Iterable
from typing import Any

from msgspec import Struct

from processor.cells import CONTROLS, as_csv, guarded, is_an_error, text_of

_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_WIDEST_COLUMN = 40
_LINE_HEIGHT, _MOST_LINES = 15, 26  # Excel allows a row no more than 409 points


class Tab(Struct):
    """The first row is the header. With `widths`, text wraps within them, and the tab is ruled for typing."""

    title: str
    rows: list[list[Any]]
    widths: dict[str, int] | None = None
    to_type_in: Collection[str] = ()
    flagged: Collection[int] = ()  # places in `rows`


def as_csv_file(rows: Iterable[Iterable[object]]) -> bytes:
    # Without a byte order mark, Excel takes a CSV file to be in the system's code page.
    return as_csv(rows, "\r\n").encode("utf-8-sig")


def as_workbook(tabs: list[Tab]) -> bytes:
    import openpyxl  # slow to import

    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for tab in tabs:
        sheet = book.create_sheet(tab.title)
        sheet.freeze_panes = "B2"
        _fill(sheet, tab)
        if tab.widths:
            _dress(sheet, tab, [tab.widths[heading] for heading in tab.rows[0]])
    book.save(data)
    return data.getvalue()


def _fill(sheet: Any, tab: Tab) -> None:
    for column, values in enumerate(zip(*tab.rows, strict=True), 1):
        width = (
            tab.widths[values[0]]
            if tab.widths
            else min(max(len(text_of(it)) for it in values) + 2, _WIDEST_COLUMN)
        )
        sheet.column_dimensions[sheet.cell(1, column).column_letter].width = width
        for row, value in enumerate(values, 1):
            if isinstance(value, int | float):
                sheet.cell(row, column, value)
            elif text := CONTROLS.sub("", text_of(value)):
                # Only what an import would misread needs an apostrophe, since the cell is marked as text.
                text = guarded(text) if text[0] == "'" or is_an_error(text) else text
                cell = sheet.cell(row, column, _LIKE_AN_ESCAPE.sub("_x005F_", text))
                cell.data_type, cell.number_format = "s", "@"


def _dress(sheet: Any, tab: Tab, widths: list[int]) -> None:
    from openpyxl.styles import Alignment, Border, Font, PatternFill, Side

    wrapped, line = Alignment("left", "top", wrap_text=True), Side("thin", "D9D0B8")
    rule = Border(line, line, line, line)
    head, given, flag = (PatternFill("solid", fgColor=colour) for colour in ("E4DAC3", "FAF4E4", "F8CBAD"))
    for place, values in enumerate(tab.rows):
        lines = 1
        for column, (heading, value, width) in enumerate(zip(tab.rows[0], values, widths, strict=True), 1):
            cell, text = sheet.cell(place + 1, column), text_of(value)
            cell.alignment, cell.border = wrapped, rule
            if not place:
                cell.fill, cell.font = head, Font("Calibri", 11, b=True)
            elif heading not in tab.to_type_in:
                cell.fill = flag if place in tab.flagged else given
            else:
                cell.number_format = "@"  # or Excel would take -1d6 for a formula, and 1-2 for a date
            lines = max(lines, sum(len(line) // (width - 2) + 1 for line in text.split("\n")))
        if lines > 1:  # LibreOffice does not fit a row to its text as it opens the file
            sheet.row_dimensions[place + 1].height = _LINE_HEIGHT * min(lines, _MOST_LINES)
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
