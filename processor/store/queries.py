"""The GM's own SQL, which can read and do nothing else."""

import sqlite3
import time
from contextlib import closing
from math import inf
from pathlib import Path
from typing import Any

from processor.problems import Refusal
from processor.store.database import connect
from processor.store.tables import VIEWS

SECONDS = 10
MOST_ROWS = 1_000_000
_LONGEST_VALUE = 1_000_000
_MOST_TEXT = 200_000_000
_ALLOWED = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)
_VIEWS = f"The views are {', '.join(VIEWS)}."


def _authorise(action: int, table: str | None, column: str | None, *_: str | None) -> int:
    # Opening the file read-only is not enough: that still allows ATTACH and VACUUM INTO.
    if action not in _ALLOWED:
        return sqlite3.SQLITE_DENY
    # The secret foretells every roll, so it reads as NULL and cannot end up in a shared table.
    return sqlite3.SQLITE_IGNORE if (table, column) == ("campaign", "secret") else sqlite3.SQLITE_OK


def run_query(path: Path, query: str, seconds: float = SECONDS) -> tuple[list[str], list[tuple[Any, ...]]]:
    stop_at = time.monotonic() + seconds
    rows, size = [], 0
    try:
        with closing(connect(path, "ro")) as connection:
            connection.set_authorizer(_authorise)
            connection.set_progress_handler(lambda: time.monotonic() > stop_at, 1000)
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
            cursor = connection.execute(query)
            for row in cursor:
                rows.append(tuple(map(_portable, row)))
                size += sum(len(cell) if isinstance(cell, str | bytes) else 8 for cell in row)
                if len(rows) > MOST_ROWS or size > _MOST_TEXT:
                    raise Refusal(
                        f"The answer is past the limit of {MOST_ROWS:,} rows or 200 MB. Add a LIMIT."
                    )
    except (sqlite3.Error, ValueError) as error:
        if "interrupted" in str(error):
            raise Refusal(f"The query was stopped after {seconds:g} seconds. Ask for less.") from None
        if "authoriz" in str(error):
            raise Refusal("Only a query that reads can be run. Start it with SELECT or WITH.") from None
        raise Refusal(f"The query could not be run: {str(error).rstrip('.')}. {_VIEWS}") from None
    if cursor.description is None:
        raise Refusal(f"There is no query to run. {_VIEWS}")
    names = [column[0] for column in cursor.description]
    # Each needs a name of its own to be a key in JSON.
    return [f"{name}:{n + 1}" if name in names[:n] else name for n, name in enumerate(names)], rows


def _portable(cell: object) -> object:
    """JSON has no bytes and no infinity."""
    return cell.hex() if isinstance(cell, bytes) else None if cell in (inf, -inf) else cell
