"""The public Python API. Everything else in the package is free to change."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from processor.campaign.folder.files import plainly
from processor.campaign.month.check import check
from processor.campaign.month.run import run_month
from processor.campaign.open import changing, looking
from processor.campaign.queries import history


class Campaign:
    """A campaign's folder. It holds nothing open. A method that cannot do its job raises `Refusal`."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path).absolute()

    @property
    def month(self) -> str:
        """The open month, such as "1791-03"."""
        with plainly():
            return looking(self.path).month

    def check(self) -> list[dict[str, Any]]:
        """What `check --json` gives for the open month."""
        with plainly():
            return [checked.as_json() for checked in check(looking(self.path), [])]

    def run(self, *, preview: bool = False, force: bool = False) -> dict[str, Any]:
        """Run the open month, and return its turn.json."""
        with plainly(), changing(self.path) as folder:
            ran = run_month(folder, preview=preview, force=force)
            turn: dict[str, Any] = json.loads((ran.reports / "turn.json").read_bytes())
            return turn

    def standings(self, month: str | None = None, *, public: bool = False) -> list[dict[str, Any]]:
        """What `history standings --format json` gives."""
        with plainly():
            return list(history.standings(looking(self.path), history.Asked(month=month, public=public)))

    def duels(self, character: str | None = None, *, public: bool = False) -> list[dict[str, Any]]:
        """What `history duels --format json` gives."""
        with plainly():
            return list(history.duels(looking(self.path), history.Asked(character, public=public)))

    def sql(self, query: str) -> list[dict[str, Any]]:
        """The rows of a read-only query."""
        with plainly():
            columns, rows = history.sql(looking(self.path), query)
        return [dict(zip(columns, row, strict=True)) for row in rows]


def open_campaign(path: str | PathLike[str] = ".") -> Campaign:
    """Raises `Refusal` if there is no campaign there that can be opened."""
    with plainly():
        looking(Path(path))
    return Campaign(path)
