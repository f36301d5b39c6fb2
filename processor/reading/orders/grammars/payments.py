"""Payments between characters."""

import re

from processor.game.declarations import MOST_CROWNS
from processor.game.orders import Payment
from processor.reading import values
from processor.reading.context import Context
from processor.reading.errors import Unclear, shown

_AMOUNT = r"[-+$£€]?\d(?:[\d,.' ]{0,20}\d)?(?: ?(?:crowns?|crs?|livres?)\b\.?)?"
_PAYMENTS = (
    re.compile(
        rf"(?P<amount>{_AMOUNT}|[a-z]+(?:[ -][a-z]+){{0,8}}?(?= to ))(?: +to\b|\s|:)(?P<to>.+)", re.IGNORECASE
    ),
    re.compile(rf"(?:to )?(?P<to>.+?)[ :](?P<amount>{_AMOUNT})\.?", re.IGNORECASE),
)

# With a condition or another payment in it, it is more than a reason.
_WHAT_FOR = re.compile(
    r"(?i) (?:for|towards) (?!.*(?:\d|,|\b(?:if|unless|when|once|after|and|to|each|every)\b)).+"
)


def payments(items: list[str], context: Context) -> tuple[Payment, ...]:
    written: list[str] = []
    for item in filter(None, items):
        if written and not re.search(r"\d| to ", item):
            written[-1] += f", {item}"  # a comma in a name
        else:
            written += _parted(item.removeprefix("and "))
    return tuple(_payment(text, context) for text in written)


def _parted(text: str) -> list[str]:
    """An "and" parts two payments, unless it is within a name or a number."""
    first, *others = re.split(r" (and|&) ", text)
    written = [first]
    for joint, piece in zip(others[::2], others[1::2], strict=True):
        if piece[:1].isdigit() or (" to " in piece and " to " in written[-1]):
            written.append(piece)
        else:
            written[-1] += f" {joint} {piece}"
    return written


def _payment(text: str, context: Context) -> Payment:
    found = next(filter(None, (form.fullmatch(values.phrase(text)) for form in _PAYMENTS)), None)
    if not found:
        raise Unclear(f'{shown(text)} is not a payment. Write it like "20 to NAME".')
    to = found["to"].strip()
    payee = context.cast.find(to if context.cast.names_one(to) else _WHAT_FOR.sub("", to))
    return Payment(values.whole(found["amount"], 1, MOST_CROWNS), payee)
