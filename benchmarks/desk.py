"""How long the desk takes to serve each page that only reads, in a campaign of ten years."""

import html
import re
import statistics
import sys
import time
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from benchmarks.campaigns import Size, make_campaign
from benchmarks.processes import BASELINE, cost_of, verdict
from processor.desk.server import Desk

ROUNDS = 7
MOST_BASELINES = 0.5
# Those that no link leads to, since they are asked for with a form.
_QUESTIONS = (
    "/history?kind=career",
    "/history?kind=duels",
    "/history?kind=ledger",
    "/history?kind=standings&first=1791-01",
)


def _kind_of(path: str) -> str:
    """One character's page stands for all, and one month's."""
    return re.sub(r"(?<=character[/=])[^/&]+|(?<=file/).+|(?<=for=).+|(?<=players/).+|\d{4}-\d\d", "*", path)


def measure(root: Path, scratch: Path) -> tuple[float, dict[str, float]]:
    """The baseline, and the median time of each kind of page that a walk from the first one finds."""
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    with Desk(root) as desk:
        origin = desk.address.partition("/?")[0]

        def fetched(path: str) -> str:
            with browser.open(origin + path) as answer:
                return str(answer.read().decode(errors="replace"))

        browser.open(desk.address).close()
        paths = ["/", *_QUESTIONS]
        for path in paths:  # which also warms the caches
            for link in map(html.unescape, re.findall(r'(?:href|src)="(/[^"]*)"', fetched(path))):
                if _kind_of(link) not in map(_kind_of, paths):
                    paths.append(link)
        baselines, times = [], {path: list[float]() for path in paths}
        for number in range(ROUNDS):
            print(f"Round {number + 1} of {ROUNDS}", file=sys.stderr)
            baselines.append(cost_of(BASELINE, scratch).seconds)
            for path, took in times.items():
                started = time.perf_counter()
                fetched(path)
                took.append(time.perf_counter() - started)
    return statistics.median(baselines), {_kind_of(path): statistics.median(it) for path, it in times.items()}


def table(base: float, took: dict[str, float]) -> None:
    print(f"The baseline took {base:.2f} s. These are the slowest of {len(took)} pages.\n")
    print("| Page | Time | Baselines | At most | Target |\n|---|---|---|---|---|")
    for path in sorted(took, key=lambda it: -took[it])[:4]:
        ratio = took[path] / base
        met = verdict(ratio < MOST_BASELINES)
        print(f"| `{path}` | {took[path]:.2f} s | {ratio:.2f} | {MOST_BASELINES} | {met} |")


def report(scratch: Path) -> None:
    make_campaign(scratch / "campaign", Size(100, 120))
    table(*measure(scratch / "campaign", scratch))
