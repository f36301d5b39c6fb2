"""How a simulated town went, as a page of charts."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from processor.cells import text_of
from processor.game.house_rules import HouseRules
from processor.game.month.simulation import Year
from processor.reports.rendering import Look, macros, render, stylesheet
from processor.reports.site.charts import Chart, chart_of


class Simulated(Struct):
    """`years` are under the rules that were tried. If those have `changes`, `before` are without them."""

    campaign: str
    seed: str
    newcomers: int | None  # how many it began with, unless with the campaign's own characters
    has_a_court: bool
    years: list[Year]
    before: list[Year]
    changes: list[tuple[str, str, str]]  # each setting, with what it was and what it is

    def chart(self, figure: str) -> Chart:
        tried, before = (
            [(year.until, round(getattr(year, figure))) for year in years]
            for years in (self.years, self.before)
        )
        return chart_of(tried, before)


def changes_between(before: HouseRules, after: HouseRules) -> list[tuple[str, str, str]]:
    return [*_differences((), msgspec.to_builtins(before), msgspec.to_builtins(after))]


def _differences(path: tuple[str, ...], was: Any, now: Any) -> Iterator[tuple[str, str, str]]:
    if isinstance(was, dict) and isinstance(now, dict):
        for key in was | now:
            yield from _differences((*path, str(key).replace("_", " ")), was.get(key), now.get(key))
    elif was != now:
        old, new = ("a row" if isinstance(it, dict) else text_of(it) or "none" for it in (was, now))
        yield ": ".join(path), old, new


def simulation_page(it: Simulated, look: Look) -> str:
    body = render("reports/simulation.html", it=it, stands_alone=True)
    css = stylesheet(look, "site/chart.css")
    return str(macros("reports/page.html").page(f"A simulation of {it.campaign}", body, css))
