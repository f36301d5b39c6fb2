"""Orders said back: in plain words for a player, and as JSON for a program."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from processor.game.calendar import Month
from processor.game.month.forecast import Forecast
from processor.game.names import Slug
from processor.game.orders import DuelOrder, Orders, Week
from processor.problems import Problem, errors_in
from processor.reports.rendering import macros, render, sentence, signed
from processor.reports.wording import Wording


class Receipt(Struct):
    character: str | None
    month: Month
    lines: list[str]
    cash: list[tuple[str, str]]
    errors: list[Problem]
    warnings: list[Problem]

    def text(self) -> str:
        return render("orders/receipt.txt", it=self)


def understood(
    orders: Orders | None, month: Month, problems: list[Problem], forecast: Forecast | None, wording: Wording
) -> Receipt:
    errors = errors_in(problems)
    warnings = [problem for problem in problems if problem.severity == "warning"]
    if orders is None:
        return Receipt(None, month, [], [], errors, warnings)
    said = str(macros("words/orders.txt").said_back(orders, wording.name))
    lines = [words for words in map(sentence, said.split("\n\n")) if words]
    cash = []
    if forecast:
        cash = [
            ("Now", f"{forecast.opening_cash:,}"),
            *((wording.reason(line), signed(line.amount)) for line in forecast.cash),
            ("At the month's end", f"{forecast.closing_cash:,}"),
        ]
    return Receipt(wording.name(orders.character), month, lines, cash, errors, warnings)


def orders_json(orders: Orders, name: Callable[[Slug], str]) -> dict[str, Any]:
    """Equal for any two sets of orders that mean the same. An order that was not given is left out."""
    given = _differences(orders, Orders(""))
    shaped: dict[str, Callable[[Any], Any]] = {
        "character": name,
        "insult": name,
        "pay": lambda payments: [{"amount": payment.amount, "to": name(payment.to)} for payment in payments],
        "second_for": lambda slugs: [name(slug) for slug in slugs],
        "weeks": _texts,
        "standing_weeks": _texts,
        "standing_shots": _texts,
        "buy": list,
        "duels": lambda duels: [_duel_json(duel, name) for duel in duels],
    }
    return {key: shaped[key](value) if key in shaped else value for key, value in given.items()}


def _differences(value: Struct, blank: Struct) -> dict[str, Any]:
    return {key: given for key, given in asdict(value).items() if given != getattr(blank, key)}


def _texts(items: tuple[Week | None, ...]) -> list[str | None]:
    return [None if item is None else str(item) for item in items]


def _duel_json(duel: DuelOrder, name: Callable[[Slug], str]) -> dict[str, Any]:
    shaped: dict[str, Callable[[Any], Any]] = {
        "seconds": lambda slugs: [name(slug) for slug in slugs],
        "doctor": name,
        "shots": _texts,
        "surrender_at": str,
        "if_opponent": dict,
    }
    plan = _differences(duel.plan, type(duel.plan)())
    shown = {key: shaped[key](value) if key in shaped else value for key, value in plan.items()}
    return {"verb": duel.verb, "opponent": name(duel.opponent), **shown}
