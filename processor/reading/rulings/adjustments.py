"""More of the GM's rulings, from adjust.csv or adjust.xlsx."""

from processor.game.ledger import ACCOUNTS
from processor.game.rulings import Adjustment, Rulings
from processor.problems import Problem
from processor.reading import limits, values
from processor.reading.context import Context
from processor.reading.errors import Complaints, Unclear, Unreadable, either, shown
from processor.reading.rulings.purses import Purses
from processor.reading.rulings.reader import change_to
from processor.reading.sheets.headings import Headings, heading_key
from processor.reading.sheets.table import find_header, read_sheet

_COLUMNS = {name: name for name in ("character", "reason", *ACCOUNTS)} | {
    "name": "character",
    "why": "reason",
    "statuspoints": "sp",
    "crowns": "cash",
    "cr": "cash",
    "pistolskill": "skill",
    "sociallevel": "level",
    "sl": "level",
    "endurance": "health",
    "hitpoints": "health",
}
_HEADINGS = Headings(_COLUMNS, "character")


def holds_adjustments(data: bytes) -> bool:
    """Whether a sheet is headed like one of adjustments. A roster has cash too, but much else besides."""
    try:
        header, _ = find_header(data, _HEADINGS, Complaints(""))
    except Unreadable:
        return False
    columns = {_COLUMNS.get(heading_key(cell[: limits.NAME])) for cell in header.cells if cell}
    return bool(columns & set(ACCOUNTS)) and (None not in columns or bool(columns & {"sp", "reason"}))


def read_adjustments(
    data: bytes, file: str, context: Context, earlier: Rulings
) -> tuple[list[Adjustment], list[Problem]]:
    complaints, adjustments = Complaints(file), []
    revived, purses = {revival.character for revival in earlier.revive}, Purses(context, earlier.adjust)
    with complaints.whole_file():
        sheet = read_sheet(data, _HEADINGS, complaints)
        if not set(ACCOUNTS) & set(sheet.columns):
            complaints.error(sheet.line, f"No column changes anything. Add one headed {either(ACCOUNTS)}.")
        for column in sheet.columns:
            if column and column not in _COLUMNS:
                complaints.warn(sheet.line, f"The column {shown(column)} is ignored.")
        for line, row in sheet.rows:
            slug, reason = "", ""
            with complaints.at(line):
                if "character" not in row:
                    raise Unclear("This row names no character. Add the name, or empty the row.")
                slug, reason = context.cast.find(row["character"]), values.phrase(row.get("reason", ""))
            for account in (account for account in ACCOUNTS if row.get(account, "-") != "-"):
                with complaints.at(line, account):
                    amount = change_to(account, row[account], sheet.decimal_comma)
                    if slug and amount:
                        who = context.cast.characters[slug]
                        if not who.alive and slug not in revived:
                            raise Unclear(f"{who.name} is {who.fate}. Take this row out.")
                        adjustments.append(Adjustment(slug, account, amount, reason))
                        purses.follow(adjustments[-1], line, complaints)
    return adjustments, complaints.problems
