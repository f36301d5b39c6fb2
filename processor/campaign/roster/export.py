"""The roster as it stands, in the columns that an import reads."""

import io
import re
from pathlib import Path
from typing import Any

from msgspec import Struct

from processor.campaign.folder.files import write_whole
from processor.campaign.folder.paths import Folder
from processor.campaign.month.open_month import OpenMonth
from processor.cells import as_csv, guarded, is_an_error, text_of
from processor.game.characters import value_in
from processor.problems import Refusal
from processor.reports.values import in_json

_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_WIDEST_COLUMN = 40


class Exported(Struct):
    """Each row has the `columns`, and also the player's key, which a spreadsheet must not get."""

    columns: list[str]
    rows: list[dict[str, Any]]

    @property
    def headings(self) -> list[str]:
        return [column.replace("_", " ") for column in self.columns]

    @property
    def cells(self) -> list[list[Any]]:
        return [[row[column] for column in self.columns] for row in self.rows]


def export_roster(folder: Folder) -> Exported:
    now = OpenMonth(folder)
    characters, (_, *columns) = now.roster_context.cast.characters.values(), folder.code.columns(now.rules)
    extras = list(dict.fromkeys(column for who in characters for column in who.extras))
    name = now.roster_context.cast.name_of
    rows = [
        {
            "name": who.name,
            "player": now.identities[who.slug].player or None,
            "email": now.address_of(who.slug) or None,
            **{column.key: in_json(column.kind, value_in(who, column), name) for column in columns},
            **{column: who.extras.get(column) for column in extras},
            "key": now.keys[who.slug],
        }
        for who in characters
    ]
    return Exported(["name", "player", "email", *(column.key for column in columns), *extras], rows)


def save_roster(folder: Folder, path: Path) -> int:
    """Returns how many characters were written."""
    if (ending := path.suffix.lower()) not in (".xlsx", ".csv"):
        raise Refusal(f"{path} was not written. Give it a name that ends in .xlsx or .csv.")
    exported = export_roster(folder)
    rows = [exported.headings, *exported.cells]
    # Without a byte order mark, Excel takes a CSV file to be in the system's code page.
    write_whole(path, _workbook(rows) if ending == ".xlsx" else as_csv(rows, "\r\n").encode("utf-8-sig"))
    return len(exported.rows)


def _workbook(rows: list[list[Any]]) -> bytes:
    import openpyxl  # slow to import
    from openpyxl.utils import get_column_letter

    book, data = openpyxl.Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Roster", "B2"
    for column, values in enumerate(zip(*rows, strict=True), 1):
        widest = max(len(text_of(value)) for value in values)
        sheet.column_dimensions[get_column_letter(column)].width = min(widest + 2, _WIDEST_COLUMN)
        for row, value in enumerate(values, 1):
            if isinstance(value, int | float):
                sheet.cell(row, column, value)
            elif text := text_of(value):
                # Only what an import would misread needs an apostrophe, since the cell is marked as text.
                text = guarded(text) if text[0] == "'" or is_an_error(text) else text
                cell = sheet.cell(row, column, _LIKE_AN_ESCAPE.sub("_x005F_", text))
                cell.data_type, cell.number_format = "s", "@"
    book.save(data)
    return data.getvalue()
