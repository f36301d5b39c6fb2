"""What the GM has changed in the grid, order by order, so that two pages can be saved one after the other.

Each order has the fields `KEY/COLUMN`, and in `_drawn KEY` the stamp of the ruling that they began with.
"""

from collections.abc import Mapping

from msgspec import Struct

from processor.campaign.editing.stamps import digest_of
from processor.reading.text import tidy

WHICH = "_which"  # the field in which he chooses between two rulings on one order
KEEP = "_keep"  # the tick that makes its words one of the campaign's phrases
THE_SAVED_ONE = "saved"


def stamp_of_ruling(cells: Mapping[str, str]) -> str:
    return digest_of(sorted((column, text) for column, it in cells.items() if (text := tidy(it).strip())))


class Edit(Struct):
    """The fields of one order, the stamp that they were drawn with, and his answer to `WHICH`."""

    cells: dict[str, str]
    drawn: str
    which: str

    def clash_with(self, saved: Mapping[str, str]) -> str:
        """What he must be told, if this would overwrite a `saved` ruling that he has not seen."""
        if stamp_of_ruling(saved) in (self.drawn, self.which, stamp_of_ruling(self.cells)):
            return ""
        said = "; ".join(f"{column}: {text}" for column, text in saved.items()) or "with every field empty"
        return f"Since this page was opened, another ruling on this order has been saved ({said})."


def edits_in(form: Mapping[str, str]) -> dict[str, Edit]:
    """The orders whose fields he has changed, by key, without any for which he prefers the saved ruling."""
    edits: dict[str, Edit] = {}
    for name, text in form.items():
        key, _, column = name.partition("/")
        if column:
            edit = edits.setdefault(
                key, Edit({}, form.get(f"_drawn {key}", ""), form.get(f"{WHICH} {key}", ""))
            )
            edit.cells[column] = tidy(text).strip()
    return {
        key: it
        for key, it in edits.items()
        if (it.which or stamp_of_ruling(it.cells) != it.drawn) and it.which != THE_SAVED_ONE
    }
