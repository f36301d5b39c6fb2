"""The roster as it stands, in the columns that an import reads."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from processor.campaign.folder.files import write_whole
from processor.campaign.folder.paths import Folder
from processor.campaign.folder.spreadsheets import Tab, as_csv_file, as_workbook
from processor.campaign.month.open_month import OpenMonth
from processor.game.characters import Character, value_in
from processor.game.declarations import Column
from processor.problems import Refusal
from processor.reading.sheets.headings import heading_key
from processor.reading.sheets.positions import older_text
from processor.reports.values import in_json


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
    extras = list(dict.fromkeys(column for who in characters for column in (*who.extras, *who.columns)))
    extras += [column for column in now.rules.columns if column not in extras]
    taken = {heading_key(column.name) for column in columns if column.needs}
    extras, name = [it for it in extras if heading_key(it) not in taken], now.roster_context.cast.name_of

    def cell(who: Character, column: Column) -> Any:
        """Older text that fits nothing stands in the cell, to be corrected there."""
        misfit = who.alive and (who.extras or who.columns) and older_text(who, column)
        return next(iter(misfit.values())) if misfit else in_json(column.kind, value_in(who, column), name)

    rows = [
        {
            "name": who.name,
            "player": now.identities[who.slug].player or None,
            "email": now.address_of(who.slug) or None,
            **{column.key: cell(who, column) for column in columns},
            **{column: who.extras.get(column, who.columns.get(column)) for column in extras},
            "key": now.keys[who.slug],
        }
        for who in characters
    ]
    return Exported(["name", "player", "email", *(column.key for column in columns), *extras], rows)


def as_a_spreadsheet(exported: Exported, ending: str) -> bytes:
    rows = [exported.headings, *exported.cells]
    return as_workbook([Tab("Roster", rows)]) if ending == ".xlsx" else as_csv_file(rows)


def save_roster(folder: Folder, path: Path) -> int:
    """Returns how many characters were written."""
    if (ending := path.suffix.lower()) not in (".xlsx", ".csv"):
        raise Refusal(f"{path} was not written. Give it a name that ends in .xlsx or .csv.")
    exported = export_roster(folder)
    write_whole(path, as_a_spreadsheet(exported, ending))
    return len(exported.rows)
