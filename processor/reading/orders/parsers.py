"""The parser of an order key, from the kind of its value."""

import re
from typing import Any

from processor.game.calendar import later
from processor.game.declarations import (
    Applications,
    Arms,
    Daring,
    Guests,
    HealthLeft,
    Invitations,
    Key,
    Kind,
    Lobbying,
    NewName,
    Nominations,
    OrNone,
    Paces,
    Payments,
    PenName,
    Place,
    Reactions,
    Requests,
    Routines,
    RowOf,
    Several,
    Shots,
    Someone,
    Text,
    Weeks,
)
from processor.game.names import fold
from processor.reading import limits, values
from processor.reading.context import Context
from processor.reading.errors import LeftToTheGm, Unclear
from processor.reading.kinds import guarded, reader_of
from processor.reading.orders.grammars import court, plans
from processor.reading.orders.grammars.conduct import conduct_in
from processor.reading.orders.grammars.fencing import RoutineReader, blade_named, blades_by_spelling
from processor.reading.orders.grammars.guest_lists import GuestListReader
from processor.reading.orders.grammars.payments import payments
from processor.reading.orders.press import pen_name
from processor.reading.orders.weeks.invitations import invitations
from processor.reading.orders.weeks.reader import WeekReader
from processor.reading.syntax.fields import Parser, listed, single


def parser_of(key: Key, context: Context) -> Parser[Any]:
    return _parser(key.kind, key, context)


def _parser(kind: Kind, key: Key, context: Context) -> Parser[Any]:
    match kind:
        case OrNone(Guests(), ended):
            guests = GuestListReader(context).of_a_key
            return listed(lambda items: ended if [*map(fold, items)] == ["none"] else guests(items))
        case Guests():
            return listed(GuestListReader(context).of_a_key)
        case OrNone(inner, ended):
            return _unless_none(_parser(inner, key, context), ended)
        case Several():
            return listed(_list_reader(kind, key, context))
        case Payments():
            return listed(lambda items: payments(items, context))
        case Weeks():
            return listed(WeekReader(context).weeks)
        case Invitations():
            weeks = WeekReader(context)
            return lambda items: invitations("; ".join(items), weeks, later(context.month))
        case Requests():
            return single(lambda text: _requests(text, context))
        case Shots():
            return listed(lambda items: plans.shots(items, context))
        case Routines():
            return listed(RoutineReader(context.rules).routines)
        case RowOf(what, "blades"):
            blades = blades_by_spelling(context.rules)
            return single(lambda text: blade_named(text, blades) or values.one_of(text, blades, what))
        case Reactions():
            return listed(lambda items: plans.reactions(items, context))
        case Arms():
            return single(plans.arms_reader(context))
        case Daring(manner):
            # A comma can part its words, as in "reckless, death on 9".
            return listed(lambda items: conduct_in(", ".join(items), manner, context.rules))
        case Applications():
            return listed(lambda items: court.applications(items, context))
        case Nominations():
            return listed(lambda items: court.nominations(items, context))
        case Lobbying():
            return listed(lambda items: court.lines_of_influence(items, context))
        case Paces():
            return single(lambda text: plans.paces(text, context))
        case HealthLeft():
            return single(plans.threshold)
        case PenName():
            return single(lambda text: pen_name(text, context))
        case Place():
            return single(lambda text: plans.place(text, context))
    read = reader_of(kind, context)
    if isinstance(kind, Text | NewName):
        return single(lambda text: guarded(read(text), key.seen_by, context))
    return single(read)


def _requests(text: str, context: Context) -> tuple[str, ...]:
    """One, unless they are set out as a list."""
    before, *listed = re.split(r"(?m)^[-*•] ", text)
    read = reader_of(Text("order"), context)
    requests = [guarded(read(it.strip()), "player", context) for it in ([text] if before.strip() else listed)]
    if len(requests) > limits.LIST_ITEMS:
        raise Unclear(values.TOO_LONG_A_LIST)
    return tuple(dict.fromkeys(filter(None, requests)))


def _unless_none(parse: Parser[Any], ended: object) -> Parser[Any]:
    def read(items: list[str]) -> Any:
        try:
            return ended if len(items) == 1 and fold(items[0]) in values.NOTHING else parse(items)
        except Unclear as unclear:
            if not isinstance(unclear, LeftToTheGm):
                unclear.part = None  # an order that lasts is changed whole or not at all
            raise

    return read


def _list_reader(kind: Several, key: Key, context: Context) -> Parser[tuple[Any, ...]]:
    read_one = reader_of(kind.of, context)
    whole = values.by_spelling(getattr(context.rules, kind.of.table)) if isinstance(kind.of, RowOf) else {}

    def read(items: list[str]) -> tuple[Any, ...]:
        if isinstance(kind.of, Someone):
            found = context.cast.find_all(items, or_rivals=key.name == "history")
        else:
            parted = (
                [it] if values.spelt(it) in whole else re.split(r"(?:^| )(?:and|&) ", it) for it in items
            )
            found = [read_one(name) for names in parted for name in names if name]
        if kind.most and len(found) > kind.most:
            raise Unclear(f"That is {len(found)} {key.name}. Name at most {kind.most}.")
        return tuple(found)

    return read
