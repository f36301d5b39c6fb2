"""The names that a GM can give to columns of his own."""

from typing import Any

from processor.game.duelling.code import Code
from processor.reading.errors import Unclear, shown
from processor.reading.rulings.adjustments import ACCOUNT_HEADINGS
from processor.reading.rulings.keys import RULINGS
from processor.reading.sheets.headings import heading_key
from processor.reading.sheets.roster import headings_of

# The headings of the worksheet and of `history`, beside which his own stand.
_HEADINGS = (
    "week", "order", "reply", "news", "changed", "key", "slug", "alive", "place", "lifetime sp", "nmr", "won",
    "lost", "drawn",
)  # fmt: skip


def check_column_name(name: str, code: Code[Any]) -> None:
    """It must be told from every other heading in a sheet, and from every other key in gm.yaml."""
    keyed = RULINGS.split(f"{name}:")
    if not keyed or keyed.written != name:
        raise Unclear(f"{shown(name)} cannot be a key in gm.yaml. Start with a letter, and use plain words.")
    taken = {*headings_of(code, code.house_rules), *ACCOUNT_HEADINGS, *map(heading_key, _HEADINGS)}
    if keyed.key or heading_key(name) in taken:
        raise Unclear(
            f"{shown(name)} has a meaning already, in the roster or in rulings. Choose another name."
        )
