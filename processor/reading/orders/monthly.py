"""The values of the orders that are not part of a duel."""

import re
from typing import Any, get_args

from processor.game.house_rules import MOST_CROWNS
from processor.game.names import fold
from processor.game.orders import WEEKS, Answer, Payment, Week
from processor.reading import values
from processor.reading.context import Context
from processor.reading.errors import Unclear, shown
from processor.reading.orders.keys import WEEK_KEYS
from processor.reading.orders.plans import TERMS_SPELT, public, shots, unless_none
from processor.reading.player_keys import bare_key, without_keys
from processor.reading.syntax.fields import Parser, listed, single

_AMOUNT = r"[-+$£€]?\d(?:[\d,.' ]{0,20}\d)?(?: ?(?:crowns?|crs?)\b\.?)?"
_PAYMENTS = (
    re.compile(rf"(?P<amount>{_AMOUNT}|\w+(?: crowns)?(?= to ))(?: +to\b|\s|:)(?P<to>.+)", re.IGNORECASE),
    re.compile(rf"(?:to )?(?P<to>.+?)[ :](?P<amount>{_AMOUNT})\.?", re.IGNORECASE),
)
_OTHER = re.compile(r"other\b[\s:,-]*+(.*)", re.IGNORECASE)
_TIMES = re.compile(r"(?:([1-9]) ?x (.+))|(?:(.+?) (?:x ?([1-9])|([1-9]) ?x))")


def monthly_parsers(context: Context) -> dict[str, Parser[Any]]:
    cast = context.cast
    answers = values.by_spelling(get_args(Answer))
    return {
        "character": single(cast.find),
        "month": single(lambda text: values.month(text, context.month)),
        "key": single(bare_key),
        "pay": listed(lambda items: _payments(items, context)),
        "buy": listed(lambda items: _purchases(items, context)),
        "insult": single(cast.find),
        "second for": listed(lambda names: tuple(cast.find_all(names))),
        "weeks": listed(lambda items: _weeks(items, context, keep_part=True)),
        **dict.fromkeys(WEEK_KEYS, single(lambda text: _week(text, context))),
        **dict.fromkeys(("conspicuous", "physician", "fight when injured"), single(values.yes_or_no)),
        "standing weeks": unless_none(listed(lambda items: _weeks(items, context)), ()),
        "standing answer": unless_none(
            single(lambda text: values.one_of(text, answers, "an answer")), "none"
        ),
        "standing terms": unless_none(
            single(lambda text: values.one_of(text, TERMS_SPELT, "one of the terms")), "none"
        ),
        "standing shots": unless_none(listed(lambda items: shots(items, context)), ()),
        "away until": single(lambda text: values.month(text, context.month)),
        "new character": single(lambda text: public(values.new_name(text), context)),
        "pronouns": single(values.pronouns),
        "history": listed(lambda names: tuple(cast.find_all(names))),
        "to the gm": single(lambda text: without_keys(values.free_text(text), context.every_key)),
        "press": single(lambda text: public(values.free_text(text), context)),
    }


def _payments(items: list[str], context: Context) -> tuple[Payment, ...]:
    written: list[str] = []
    for item in filter(None, items):
        if written and not re.search(r"\d| to ", item):
            written[-1] += f", {item}"  # a comma in a name
        else:
            written += re.split(r" (?:and|&) (?=\d)", item.removeprefix("and "))
    return tuple(_payment(text, context) for text in written)


def _payment(text: str, context: Context) -> Payment:
    found = next(filter(None, (form.fullmatch(values.phrase(text)) for form in _PAYMENTS)), None)
    if not found:
        raise Unclear(f'{shown(text)} is not a payment. Write it like "20 to NAME".')
    return Payment(values.whole(found["amount"], 1, MOST_CROWNS), context.cast.find(found["to"].strip()))


def _purchases(items: list[str], context: Context) -> tuple[str, ...]:
    known = values.by_spelling(context.rules.weapons)
    names = [
        name
        for item in items
        for name in ([item] if values.spelt(item) in known else re.split(r"(?:^| )(?:and|&) ", item))
    ]
    return tuple(values.weapon(name, context.rules.weapons) for name in names if name)


def _weeks(items: list[str], context: Context, keep_part: bool = False) -> tuple[Week | None, ...]:
    weeks: list[Week | None] = []
    faults: list[Unclear] = []
    for item in items:
        try:
            weeks += _several_weeks(item, context)
        except Unclear as unclear:
            weeks.append(None)
            faults.append(unclear)
    if faults:
        fault = Unclear(" ".join(map(str, faults[:WEEKS])))
        # Only with exactly four is it certain which week each of the others was meant for.
        if keep_part and len(weeks) == WEEKS:
            fault.part = trimmed(weeks) or None
        raise fault
    if len(weeks) > WEEKS:
        raise Unclear(f"That is {len(weeks)} weeks, and a month has {WEEKS}. List one activity for each.")
    return trimmed(weeks)


def trimmed(weeks: list[Week | None]) -> tuple[Week | None, ...]:
    while weeks and weeks[-1] is None:
        weeks.pop()
    return tuple(weeks)


def _several_weeks(text: str, context: Context) -> list[Week | None]:
    """One item may stand for more than a week: "practice x2", or "practice and rest"."""
    spelt = values.spelt(text.replace("×", " x"))
    if not spelt:
        return [None]
    if spelt not in context.activities and not _OTHER.match(text):
        if times := _TIMES.fullmatch(spelt):
            return [_week(times[2] or times[3], context)] * int(times[1] or times[4] or times[5])
        words = [word for word in spelt.split() if word not in ("and", "then")]
        if words and all(word in context.activities for word in words):
            return [Week(context.activities[word]) for word in words]
    return [_week(text, context)]


def _week(text: str, context: Context) -> Week:
    if other := _OTHER.match(text.lstrip("\"'")):
        if not fold(other[1]):
            raise Unclear('"other" needs a few words for the GM, such as "other visit the Cardinal".')
        return Week("other", without_keys(values.phrase(other[1]), context.every_key))
    return Week(values.one_of(text, context.activities, "an activity"))
