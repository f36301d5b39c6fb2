"""The worksheet as a grid of characters by weeks."""

from collections.abc import Container, Mapping

from msgspec import Struct
from msgspec.structs import replace

from processor.campaign.editing.grid_edits import KEEP, WHICH, Edit, edits_in, stamp_of_ruling
from processor.campaign.editing.learning import with_phrases
from processor.campaign.editing.stamps import keyed_by
from processor.campaign.folder.files import SETTINGS, write_whole
from processor.campaign.folder.paths import Folder
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.month.worksheet import Refreshed, refreshed_rows, write_worksheet
from processor.game.activities import OTHER, WEEKS
from processor.game.ledger import ACCOUNTS
from processor.game.names import Slug
from processor.game.rulings import Decision
from processor.problems import Mistakes, Problem, Refusal, beside_their_fields
from processor.reading.rulings.agenda import Agenda
from processor.reading.rulings.worksheet import (
    CHANGED,
    PLAY_AS,
    Worksheet,
    WorksheetRow,
    decisions_in,
    ruling_columns,
)


class Cell(Struct):
    """Its `key` stands for the very order, so a ruling typed for one is never saved against another."""

    key: str
    row: WorksheetRow
    problems: list[str]
    ruling: dict[str, str]
    edit: Edit | None  # from a form that was refused
    can_be_kept: bool  # as a phrase

    @property
    def stamp(self) -> str:
        return stamp_of_ruling(self.ruling)


class GridLine(Struct):
    name: str
    orders: list[str]
    cells: list[Cell]

    @property
    def weeks(self) -> list[tuple[str, list[Cell]]]:
        return [
            (it, [cell for cell in self.cells if cell.row.week == week])
            for week, it in enumerate(self.orders, 1)
        ]

    @property
    def requests(self) -> list[Cell]:
        return [cell for cell in self.cells if not cell.row.week]


class Grid(Struct):
    columns: list[str]
    lines: list[GridLine]
    problems: list[Problem]
    stranded: list[str]


def _stranded(keys: Container[str], edits: Mapping[str, Edit]) -> list[str]:
    """What was typed for orders that are no longer there."""
    return [text for key, edit in edits.items() if key not in keys for text in edit.cells.values() if text]


def _keyed(rows: list[WorksheetRow]) -> dict[str, WorksheetRow]:
    return keyed_by(rows, lambda row: (row.character, row.week, row.order))


def _ruling(row: WorksheetRow, columns: list[str]) -> dict[str, str]:
    """The cells that the grid shows, which leaves out any column of his own notes."""
    return {it: row.typed[it] for it in columns if it in row.typed}


def _columns(saved: Worksheet, now: OpenMonth) -> list[str]:
    """With any other figure that he has given a column in his spreadsheet."""
    columns = ruling_columns(now.rules)
    place = columns.index("reply")
    return [
        *dict.fromkeys([*columns[:place], *(it for it in saved.columns if it in ACCOUNTS), *columns[place:]])
    ]


def grid_of(folder: Folder, typed: Mapping[str, str]) -> Grid:
    """`typed` is the form, if it is being shown again."""
    now = OpenMonth(folder)
    gathered = now.gathered()
    saved, agenda = gathered.worksheet, gathered.agenda(now.context)
    problems, cells = gathered.gm_files.get(saved.file, []), dict[Slug, list[Cell]]()
    rows = refreshed_rows(saved, agenda, now.context)
    keyed, columns, edits = _keyed(rows), _columns(saved, now), edits_in(typed)
    for key, row in keyed.items():
        found = [it.message for it in problems if row.line and it.line == row.line and not row.changed]
        weeks = agenda.weeks.get(row.character, []) if row.week and PLAY_AS not in now.rules.columns else []
        is_unknown = bool(row.week and weeks and weeks[row.week - 1].activity == OTHER)
        cell = Cell(key, row, found, _ruling(row, columns), edits.get(key), is_unknown)
        cells.setdefault(row.character, []).append(cell)
    lines = [
        GridLine(
            who.name, [agenda.order_for(who.slug, week + 1) for week in range(WEEKS)], cells.get(who.slug, [])
        )
        for who in sorted(now.state.characters.values(), key=lambda who: who.by_name)
        if who.slug in agenda.living or who.slug in cells
    ]
    placed = {row.line for row in rows if row.line}
    return Grid(columns, lines, [it for it in problems if it.line not in placed], _stranded(keyed, edits))


def save_grid(folder: Folder, typed: Mapping[str, str]) -> Refreshed:
    """Save the rulings that he has changed on this page, and leave the others as they now are."""
    now = OpenMonth(folder)
    gathered = now.gathered()
    saved, agenda = gathered.worksheet, gathered.agenda(now.context)
    columns, edits, new_settings = _columns(saved, now), edits_in(typed), b""

    def ruled(rows: list[WorksheetRow]) -> list[WorksheetRow]:
        nonlocal new_settings
        keyed = _keyed(rows)
        if _stranded(keyed, edits):
            raise Refusal(
                "An order has changed since this page was opened, so nothing was saved. "
                "Look it over, and save again."
            )
        clashes = {}
        for key in keyed.keys() & edits.keys():
            row, edit = keyed[key], edits[key]
            if clash := edit.clash_with(_ruling(row, columns)):
                clashes[f"{WHICH} {key}"] = clash
            cells = row.typed | {it: edit.cells[it] for it in columns if it in edit.cells}
            cells = {column: text for column, text in cells.items() if text}
            keyed[key] = replace(
                row, typed=cells, changed="" if CHANGED in edit.cells or not cells else row.changed
            )
        decisions, mistakes = _read(keyed, saved, agenda, now)
        mistakes.by_field |= clashes
        if mistakes.by_field:
            raise mistakes
        by_week = {(it.character, it.week): it for it in decisions}
        ticked = {f"{KEEP} {key}": row for key, row in keyed.items() if typed.get(f"{KEEP} {key}")}
        if lessons := {field: by_week.get((row.character, row.week)) for field, row in ticked.items()}:
            new_settings = with_phrases(folder, now.context, lessons)
        return list(keyed.values())

    # The rulings stand with or without the phrases, so to stop between the two writes does no harm.
    refreshed = write_worksheet(folder, ruled=ruled)
    if new_settings:
        write_whole(folder.root / SETTINGS, new_settings)
    return refreshed


def _read(
    keyed: dict[str, WorksheetRow], saved: Worksheet, agenda: Agenda, now: OpenMonth
) -> tuple[list[Decision], Mistakes]:
    """The rows are read together, since one week's words may lean on another's."""
    keys, mistakes = [key for key, row in keyed.items() if not row.changed], Mistakes({})
    rows = [replace(keyed[key], line=place) for place, key in enumerate(keys)]
    decisions, problems = decisions_in(
        Worksheet(rows=rows, decimal_comma=saved.decimal_comma), agenda, now.context
    )
    columns = _columns(saved, now)
    for problem in problems:
        key = keys[problem.line]
        found = beside_their_fields([problem], {it: f"{key}/{it}" for it in columns})
        mistakes.by_field |= found.by_field | {f"{key}/reply": it.message for it in found.problems}
    return decisions, mistakes
