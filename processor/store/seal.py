"""The seal that shows a stored month to be as it was saved."""

import hashlib

import msgspec

from processor.store.rows import Rows

# How a month that is saved today is laid out: the shape of its record, and the columns that are sealed.
LAYOUT = 3

_FIRST = {
    "sheet_rows": (
        "month", "number", "slug", "name", "fate", "joined", "departed", "place", "level", "sp",
        "lifetime_sp", "cash", "skill", "health", "max_health", "nmr", "won", "lost", "drawn",
    ),
    "ledger_rows": ("month", "number", "slug", "name", "account", "amount", "balance", "kind", "reason"),
    "duel_rows": (
        "month", "number", "challenger_slug", "challenged_slug", "challenger", "challenged", "issued",
        "result", "winner_slug", "winner", "weapons", "paces", "terms", "deaths", "seen",
    ),
    "shot_rows": ("month", "number", "duel", "slug", "shot"),
}  # fmt: skip
_SECOND = _FIRST | {
    "column_rows": ("month", "number", "slug", "name", "heading", "seen_by", "figure", "words"),
    "position_rows": (
        "month", "number", "slug", "name", "club", "regiment", "rank", "mistress", "wife", "debt_due",
        "horses", "debt", "in_default",
    ),
    "lady_rows": (
        "month", "number", "name", "level", "beautiful", "wealthy", "married", "keeper_slug", "keeper",
    ),
    "town_rows": ("month", "number", "slug", "name", "kind", "facts", "week"),
    "blow_rows": (
        "month", "number", "slug", "name", "blade", "move", "against", "duel", "turn", "turned_aside",
        "damage",
    ),
}  # fmt: skip
_THIRD = _SECOND | {
    "position_rows": (
        *_SECOND["position_rows"], "house", "military_ability", "mentions", "at_the_front", "title", "post",
        "post_unit", "post_until", "favours",
    ),
    "battle_rows": (
        "month", "number", "unit", "formation", "mission", "under", "place", "commander_slug", "commander",
        "own_ability", "ability", "roll", "result",
    ),
}  # fmt: skip

# Written out, since a released layout's list must not grow with the tables. Each starts its table's row.
SEALED: dict[int, dict[str, tuple[str, ...]]] = {1: _FIRST, 2: _SECOND, 3: _THIRD}


def sealed_part(rows: Rows, layout: int) -> Rows:
    return {table: [row[: len(columns)] for row in rows[table]] for table, columns in SEALED[layout].items()}


def seal_of(record: bytes, edition: str, rows: Rows, layout: int) -> str:
    sealed = msgspec.json.encode(sealed_part(rows, layout))
    return hashlib.sha256(record + edition.encode() + sealed).hexdigest()
