"""Reading one value of a declared kind, in an order, a ruling or a cell of the roster."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from processor.game.calendar import later
from processor.game.declarations import (
    LONGEST_TEXT,
    MOST_CROWNS,
    Address,
    AMonth,
    Amount,
    AmountOrAll,
    Audience,
    Kind,
    NewName,
    OneOf,
    PlayerKey,
    RowOf,
    Someone,
    Text,
    YesOrNo,
)
from processor.game.names import fold
from processor.game.subjects import TABLES
from processor.reading import values
from processor.reading.context import Context
from processor.reading.errors import Unclear
from processor.reading.names import RowNames
from processor.reading.player_keys import bare_key, keys_in, without_keys

_ALL = ("all", "all of it", "everything", "in full", "full", "the rest", "the lot")


def reader_of(kind: Kind, context: Context, decimal_comma: bool = False) -> Callable[[str], Any]:
    match kind:
        case Someone():
            return context.cast.find
        case Amount(least, most, places=0):
            return lambda text: values.whole(text, least, most, decimal_comma)
        case Amount(least, most, places):
            return lambda text: values.number(text, least, most, places)
        case AmountOrAll(amount):
            read = reader_of(amount, context)
            return lambda text: "all" if fold(text) in _ALL else read(text)
        case YesOrNo(or_always_and_never=True):
            return lambda text: values.yes_or_no({"always": "yes", "never": "no"}.get(fold(text), text))
        case YesOrNo(""):
            return values.yes_or_no
        case YesOrNo(table):
            return lambda text: _yes_or_row(text, context.rows(table), TABLES[table].row)
        case OneOf(what, choices, also):
            known = values.by_spelling(choices) | {values.spelt(written): meant for written, meant in also}
            return lambda text: values.one_of(text, known, what)
        case RowOf(what, "weapons"):
            return row_reader(what, context.rules.weapons)
        case RowOf(_, "posts"):
            return context.posts.find
        case RowOf(_, table):
            return context.rows(table).find
        case Text("prose"):
            return values.free_text
        case Text(length):
            return lambda text: values.phrase(text, LONGEST_TEXT[length])
        case AMonth(ahead):
            return lambda text: values.month(text, later(context.month, 6 * ahead))
        case NewName():
            return values.new_name
        case Address():
            return values.address
        case PlayerKey():
            # He may say more on the same line.
            return lambda text: bare_key(next(iter(keys_in(text, context.every_key)), text))
    raise NotImplementedError(kind)


def row_given_up(text: str) -> str:
    """The name in what follows a key such as "resign"."""
    return re.sub("^(?:from|as) ", "", fold(text))


def _yes_or_row(text: str, rows: RowNames, what: str) -> bool:
    try:
        return values.yes_or_no(text)
    except Unclear:
        named = row_given_up(text)
        if not (rows.names_one(named) or named in (what, f"the {what}", f"my {what}")):
            raise
    return True


def row_reader(what: str, names: Iterable[str]) -> Callable[[str], str]:
    known = values.by_spelling(names)

    def read(text: str) -> str:
        spelt = values.spelt(text)
        bare = re.sub(r"^(an? |one |1 )?((pair|brace|set) of )?", "", spelt)
        return known.get(spelt) or known.get(bare) or values.one_of(text, known, what)

    return read


def guarded(text: str, seen_by: Audience, context: Context) -> str:
    """Someone's own words, which must not carry a player's key into a report."""
    if seen_by != "all":
        return without_keys(text, context.every_key)
    if keys_in(text, context.every_key):
        raise Unclear("This would print a player's key in the gazette, so it is left out. Take the key out.")
    return text


def column_reader(name: str, context: Context, decimal_comma: bool = False) -> Callable[[str], int | str]:
    """For a column that the GM has declared. The word "none" takes its text away."""
    if name in context.rules.columns and context.rules.columns[name].kind == "number":
        return lambda text: values.whole(text, -MOST_CROWNS, MOST_CROWNS, decimal_comma)
    seen_by = context.rules.who_sees(name)
    return lambda text: "" if fold(text) == "none" else guarded(values.phrase(text), seen_by, context)
