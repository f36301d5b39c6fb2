"""Orders as a player would type them, so that the reader gives the same orders back."""

import json
import re
from collections.abc import Iterator
from typing import Any

from processor.game.declarations import Duels, Invitations, Key, Lobbying, Weeks, given_in
from processor.game.orders import Orders
from processor.game.plans import Plan
from processor.reports.values import Namer, in_json

_PLAIN_NAME = re.compile(r"[^\W\d_][^#:\"]*")
_MARKS = re.compile(r"""[][,:;#"&+|<>{}*!%@`=]|^[-'?.]+""")


def as_typed(name: str) -> str:
    """A name as it must be written to be read back."""
    is_plain = _PLAIN_NAME.fullmatch(name) and name.lower() != "null"
    return name if is_plain else json.dumps(name, ensure_ascii=False)


def plain(name: str) -> str:
    """The reader passes over a name's punctuation, some of which would mean more in a line of orders."""
    return " ".join(_MARKS.sub(" ", name).split())


def typed_out(orders: Orders, name: Namer) -> str:
    """Those that the program makes up, each on its line, without the line that names their character."""
    return "".join(f"{line}\n" for line in _lines(orders, name))


def _lines(orders: Orders | Plan, name: Namer) -> Iterator[str]:
    given = [(key, value) for key, value in given_in(orders) if key.field != "character"]
    # A duel's plan runs to the next order, so the duels come last.
    for key, value in sorted(given, key=lambda it: (it[0].kind == Duels(), it[0].kind == Weeks())):
        if key.kind == Duels():
            for duel in value:
                yield f"{duel.verb}: {as_typed(name(duel.opponent))}"
                yield from _lines(duel.plan, name)
        else:
            for word, text in _entries(key, value, lambda slug: plain(name(slug))):
                yield f"{word}: {text if text.isdigit() else as_typed(text)}"


def _entries(key: Key, value: Any, name: Namer) -> list[tuple[str, str]]:
    said = in_json(key.kind, value, name)
    match key.kind:
        case Weeks():
            return [(f"week {number}", week) for number, week in enumerate(said, 1) if week]
        case Invitations():
            return [(key.name, f"week {it['week']}, {it['party']}") for it in said]
        case Lobbying():
            # He spends them only on himself, and his name might have "on" or "for" in it.
            return [(key.name, line.as_ordered(lambda _: "me")) for line in value]
    if isinstance(said, bool):
        return [(key.name, "yes" if said else "no")]
    return [(key.name, ", ".join(said) if isinstance(said, list) else str(said))]
