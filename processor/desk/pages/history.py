"""Questions about the past, answered as a table or a CSV file."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from flask import Blueprint, abort, request

from processor.campaign.folder.spreadsheets import as_csv_file
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.queries import history
from processor.desk.answers import (
    Answer,
    attempt,
    campaign,
    download,
    page,
)

pages = Blueprint("history", __name__)

_ANSWERS = {
    "standings": history.standings,
    "career": history.career,
    "duels": history.duels,
    "ledger": history.ledger,
    "battles": history.battles,
    "fortunes": history.fortunes,
    "honours": history.honours,
}
_MOST_SHOWN = 300


def _rows(kind: str) -> Iterator[dict[str, Any]]:
    filters = (
        "character",
        "first",
        "last",
        *{"duels": ("rival", "result"), "ledger": ("account",)}.get(kind, ()),
    )
    given: dict[str, Any] = {name: request.args.get(name, "").strip() or None for name in filters}
    rows = _ANSWERS[kind](campaign(), history.Asked(**given, public="public" in request.args))
    return ({key: row.get(key) for key in history.DUEL_COLUMNS} for row in rows) if kind == "duels" else rows


@pages.get("/history")
def ask() -> Answer:
    kind, rows = request.args.get("kind", "standings"), []
    if kind not in _ANSWERS:
        abort(404)
    with attempt():
        rows = list(islice(_rows(kind), None if "csv" in request.args else _MOST_SHOWN + 1))
        if rows and "csv" in request.args:
            return download(as_csv_file([list(rows[0]), *(row.values() for row in rows)]), f"{kind}.csv")
    return page(
        "history", kind=kind, rows=rows[:_MOST_SHOWN], has_more=len(rows) > _MOST_SHOWN,
        months=campaign().months_run,
        names=[who.name for who in OpenMonth(campaign()).closing.characters.values()],
    )  # fmt: skip
