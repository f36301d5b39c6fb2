"""The roster, from a spreadsheet or from values given on the command line."""

import re
from collections.abc import Callable
from itertools import chain
from typing import Any, get_args

from msgspec import Struct

from processor.game.characters import MOST_LEVEL, Fate, RosterRow
from processor.game.codes import CODES
from processor.game.duelling.code import Code
from processor.game.house_rules import MOST_CROWNS, MOST_POINTS
from processor.game.names import Slug, fold, slug_of
from processor.problems import Problem
from processor.reading import limits, values
from processor.reading.context import Context
from processor.reading.errors import Complaints, Unclear, Unreadable, shown
from processor.reading.sheets.table import Sheet, heading_key, read_sheet

_SHORT = {
    "name": ("character", "character name", "full name"),
    "player": ("player name",),
    "email": ("email address", "mail", "player email"),
    "pronouns": ("pronoun",),
    "social level": ("sl", "level"),
    "cash": ("crowns", "cr", "money"),
    "income": ("monthly income",),
    "monthly sp": ("monthly status points", "sp per month"),
    "pistol skill": ("skill", "pistol"),
    "weapons": ("weapon",),
    "current health": ("current endurance", "current hit points", "current hp"),
    "fate": (),
    "key": (),
}
_SHORT_HEALTH = {"endurance": ("end",), "hit_points": ("hp",)}
_BLANKS = ("-", "–", "—", "n/a")


class RosterEntry(Struct):
    """One character's row. An `email` or `player` of "" takes it away; None leaves it."""

    line: int
    row: RosterRow
    email: str | None = None
    player: str | None = None


def columns_of(code: Code[Any]) -> dict[str, str]:
    """Each heading that this code's roster knows, and its column."""
    short = _SHORT | {name.replace("_", " "): trait.short for name, trait in code.traits.items()}
    short[code.health_column.replace("_", " ")] = (
        "health",
        "max health",
        *_SHORT_HEALTH.get(code.health_column, ()),
    )
    if code.disabilities:
        short["disabilities"] = ()
    return {heading_key(heading): column for column, also in short.items() for heading in (column, *also)}


def read_roster(data: bytes, file: str, context: Context) -> tuple[list[RosterEntry], list[Problem]]:
    complaints, entries = Complaints(file), []
    with complaints.whole_file():
        sheet = read_sheet(data, columns_of(context.code), "name", complaints)
        for other in CODES.values():
            if other is not context.code and heading_key(other.health_column) in map(
                heading_key, sheet.columns
            ):
                complaints.warn(
                    sheet.line, f"This looks like a roster for the {other.title} code. Check the columns."
                )
        entries = _entries(sheet, context, complaints)
        if not sheet.rows and not complaints.problems:
            raise Unreadable("There is a header but no character. Add a row for each.", sheet.line)
    return entries, complaints.problems


def read_row(
    cells: dict[str, str], slug: Slug | None, context: Context
) -> tuple[RosterEntry | None, list[Problem]]:
    """One row given as headings and values. With `slug` it changes, and may rename, that character."""
    complaints, entry = Complaints(""), None
    with complaints.whole_file():
        quoted = [
            ",".join('"{}"'.format(text.replace('"', '""')) for text in row)
            for row in (cells, cells.values())
        ]
        sheet = read_sheet(
            "\n".join(quoted).encode(errors="replace"), columns_of(context.code), "name", complaints
        )
        if "key" in sheet.columns:
            raise Unreadable(
                'A key cannot be chosen. To replace one, use "tenpaces roster set NAME --new-key".'
            )
        for _, row in sheet.rows:
            entry = _RowReader(context, complaints, decimal_comma=False).entry(0, row, slug)
    return entry, [Problem("", 0, problem.message) for problem in complaints.problems]


def _entries(sheet: Sheet, context: Context, complaints: Complaints) -> list[RosterEntry]:
    reader = _RowReader(context, complaints, sheet.decimal_comma)
    entries: dict[Slug, RosterEntry] = {}
    names_only = all(len(row) == 1 for _, row in sheet.rows)
    above = sheet.line
    for line, row in sheet.rows:
        footnote = len(row) == 1 and line > above + 1 and not names_only and line == sheet.rows[-1][0]
        if "name" in row and (footnote or fold(row["name"]) in ("total", "totals", "sum", "grand total")):
            complaints.error(
                line, f"{shown(row['name'])} looks like a note, not a character. Take it out, or fill it in."
            )
        elif entry := reader.entry(line, row):
            first = entries.setdefault(entry.row.slug, entry)
            if first is not entry:
                complaints.error(
                    line, f"{shown(row['name'])} is on line {first.line} too. Give each a different name."
                )
        above = line
    return list(entries.values())


class _RowReader:
    def __init__(self, context: Context, complaints: Complaints, decimal_comma: bool) -> None:
        self.context, self.complaints = context, complaints
        code = context.code

        def whole(least: int, most: int) -> Callable[[str], int]:
            return lambda text: values.whole(text, least, most, decimal_comma)

        self.fields: dict[str, tuple[str, Callable[[str], Any]]] = {
            "pronouns": ("pronouns", values.pronouns),
            "social level": ("level", whole(1, MOST_LEVEL)),
            "cash": ("cash", whole(0, MOST_CROWNS)),
            "income": ("income", whole(0, MOST_CROWNS)),
            "monthly sp": ("monthly_sp", whole(-MOST_POINTS, MOST_POINTS)),
            "pistol skill": ("skill", lambda text: values.number(text, 1, 10, places=2)),
            "weapons": ("weapons", self._weapons),
            code.health_column.replace("_", " "): ("max_health", whole(1, MOST_POINTS)),
            "current health": ("health", whole(-MOST_POINTS, MOST_POINTS)),
            "fate": ("fate", lambda text: values.one_of(text, values.by_spelling(get_args(Fate)), "a fate")),
        }
        if code.disabilities:
            self.fields["disabilities"] = ("disabilities", self._disabilities)
        characters = context.cast.characters.values()
        # One spelling for each of the GM's own columns, or an export would have the column twice.
        self.extras = {fold(column): column for who in characters for column in who.extras}
        # A character keeps weapons that the house rules have since dropped.
        self.weapons = [*dict.fromkeys(chain(context.rules.weapons, *(who.weapons for who in characters)))]
        self.traits = {name.replace("_", " "): whole(t.least, t.most) for name, t in code.traits.items()}

    def entry(self, line: int, cells: dict[str, str], slug: Slug | None = None) -> RosterEntry | None:
        entry = RosterEntry(line, RosterRow(""))
        with self.complaints.at(line):
            if "name" not in cells:
                raise Unclear("This row has no name. Add one, or empty the row.")
            entry.row.name = values.new_name(cells["name"])
            entry.row.slug = self._slug(entry.row.name, slug)
        for column, text in cells.items():
            if column not in ("name", "key") and text.lower() not in _BLANKS:
                with self.complaints.at(line, column):
                    self._fill(entry, column, values.phrase(text))
        if not entry.row.slug:
            return None
        with self.complaints.at(line):
            self._check(entry.row)
        return entry

    def _slug(self, name: str, renamed: Slug | None) -> Slug:
        cast = self.context.cast
        if "\ufffd" in name:
            raise Unclear(f"{shown(name)} has lost a letter. Type it again, and save the file as CSV UTF-8.")
        holder = cast.exactly(name)
        if renamed and holder not in (None, renamed):
            raise Unclear(f"There is already a character called {shown(name)}. Choose another name.")
        if not (renamed or holder) and slug_of(name) in cast.characters:
            raise Unclear(f"{shown(name)} is the old name of {cast.name_of(slug_of(name))}. Use the new one.")
        return renamed or holder or slug_of(name)

    def _fill(self, entry: RosterEntry, column: str, text: str) -> None:
        cleared = fold(text) == "none"
        if column == "email":
            entry.email = "" if cleared else values.address(text)
        elif column == "player":
            entry.player = "" if cleared else values.phrase(text, limits.NAME)
        elif column in self.fields:
            name, parse = self.fields[column]
            setattr(entry.row, name, parse(text))
        elif column in self.traits:
            entry.row.traits[column.replace(" ", "_")] = self.traits[column](text)
        else:
            entry.row.extras[self.extras.get(fold(column), column)] = "" if cleared else text

    def _check(self, row: RosterRow) -> None:
        old = self.context.cast.characters.get(row.slug)
        if old and row.fate not in (None, old.fate) and (old.fate, row.fate) != ("alive", "retired"):
            raise Unclear(f'{old.name} is {old.fate}. To change that, use "revive" or "adjust" in gm.yaml.')
        full = row.max_health or (old.max_health if old else None)
        if row.health is not None and full is not None and row.health > full:
            raise Unclear(
                f"A current health of {row.health} is more than the full {full}. Correct one of them."
            )
        alive = (row.fate or (old.fate if old else "alive")) == "alive"
        if alive and row.health is not None and row.health <= self.context.code.dead_at:
            raise Unclear(f"At a current health of {row.health} the character would be dead. Raise it.")

    def _weapons(self, text: str) -> tuple[str, ...]:
        known = values.by_spelling(self.weapons)
        names = [text] if values.spelt(text) in known else _listed(text)
        return tuple(dict.fromkeys(values.weapon(name, self.weapons) for name in names))

    def _disabilities(self, text: str) -> tuple[str, ...]:
        parts = values.by_spelling(self.context.code.disabilities)
        return tuple(values.one_of(part, parts, "a disability") for part in _listed(text))


def _listed(text: str) -> list[str]:
    items = [] if fold(text) in values.NOTHING else re.split(r"[,;/+&]| and ", text)
    return [item.strip() for item in items if item.strip()]
