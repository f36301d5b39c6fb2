"""A declared value as JSON, and as it stands on a sheet."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any, TypeAlias

from processor.game.declarations import (
    Amount,
    Applications,
    Daring,
    Duels,
    Guests,
    HealthLeft,
    Invitations,
    Kind,
    Lobbying,
    Nominations,
    OrNone,
    Payments,
    Reactions,
    Routines,
    RowOf,
    Several,
    Shots,
    Someone,
    Weeks,
    YesOrNo,
    given_in,
)
from processor.game.guests import GuestList
from processor.game.names import Slug
from processor.game.orders import Orders
from processor.game.plans import Plan

Namer: TypeAlias = Callable[[Slug], str]


def orders_json(orders: Orders | Plan, name: Namer) -> dict[str, Any]:
    """Equal for any two sets of orders that mean the same. An order that was not given is left out."""
    return {key.field: in_json(key.kind, value, name) for key, value in given_in(orders)}


def in_json(kind: Kind, value: Any, name: Namer) -> Any:
    if value is None:
        return None
    match kind:
        case Someone():
            return name(value)
        case RowOf():
            return value or None
        case Guests() if isinstance(value, GuestList):
            return value.as_ordered(name)
        case Guests() if not isinstance(value, str):
            return [*map(name, value)]
        case OrNone(inner):
            return in_json(inner, value, name)
        case Several(inner):
            return [in_json(inner, item, name) for item in value]
        case Payments():
            return [{"amount": payment.amount, "to": name(payment.to)} for payment in value]
        case Weeks():
            return [week and week.as_ordered(name) for week in value]
        case Invitations():
            return [{"week": it.week, "party": it.party.as_ordered(name)} for it in value]
        case Applications():
            return [*map(str, value)]
        case Nominations() | Lobbying():
            return [it.as_ordered(name) for it in value]
        case Duels():
            return [
                {"verb": it.verb, "opponent": name(it.opponent), **orders_json(it.plan, name)} for it in value
            ]
        case Shots():
            return [str(action) for action in value]
        case Routines():
            return list(value)
        case HealthLeft() | Daring():
            return str(value)
        case Reactions():
            return dict(value)
    return float(value) if isinstance(value, Decimal) else value


def on_a_sheet(kind: Kind, value: Any, name: Namer) -> str:
    """It is empty if there is nothing to show."""
    if value is None or value == "":
        return ""
    match kind:
        case Amount(places=places, unit=unit):
            return f"{value:,.{places}f} {unit}".strip() if places or unit else str(value)
        case Several(inner):
            return ", ".join(on_a_sheet(inner, item, name) for item in value)
        case YesOrNo():
            return "yes" if value else "no"
    return str(in_json(kind, value, name))
