"""Times whole `tenpaces` processes against a baseline measured in the same run."""

import shutil
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.campaigns import Size, make_campaigns
from benchmarks.players import Game, name_of
from benchmarks.processes import BASELINE, Cost, cost_of, settle, tenpaces, verdict

ROUNDS = 7
_LONG_ROUNDS = (2, 4, 6)  # those in which the months of 10,000 players are run

Row = tuple[str, str, float, float]  # the measure, what it took, the result and its target
Costs = dict[Size | str, Cost]


def rewind(campaign: Path) -> None:
    """Put the campaign back as it was before its open month was run."""
    kept = campaign / "kept.db"
    if kept.exists():
        shutil.copyfile(kept, campaign / "campaign.db")
        shutil.rmtree(max((campaign / "reports").iterdir()))
    else:
        shutil.copyfile(campaign / "campaign.db", kept)
    settle()


def measure(scratch: Path, sizes: list[Size], others: dict[str, list[str]]) -> Costs:
    """The median time and the highest memory of each campaign's month, and of the other commands."""
    make_campaigns({_root(scratch, size): size for size in sizes})
    commands: dict[Size | str, list[str]] = {"baseline": BASELINE}
    commands |= {size: tenpaces("-C", _root(scratch, size), "run") for size in sizes} | others
    costs: dict[Size | str, list[Cost]] = {name: [] for name in commands}
    # In turns, so that a slow minute on the machine falls on all alike. The first round warms the caches.
    for number in range(ROUNDS + 1):
        print(f"Round {number} of {ROUNDS}", file=sys.stderr)
        for name, command in commands.items():
            if isinstance(name, Size):
                if name.players == 10_000 and number not in _LONG_ROUNDS:
                    continue
                rewind(_root(scratch, name))
            cost = cost_of(command, scratch)
            costs[name] += [cost] * bool(number)
    return {
        name: Cost(statistics.median(it.seconds for it in found), max(it.megabytes for it in found))
        for name, found in costs.items()
    }


def _root(scratch: Path, size: Size) -> Path:
    return scratch / "-".join(map(str, size))


def _sizes(game: Game) -> list[Size]:
    return [Size(10_000, 1, game), Size(100, 119, game), Size(1000, 1, game), Size(100, 1, game)]


def _months(costs: Costs, game: Game, baselines: float, share: int) -> Iterator[Row]:
    base, (most, old, _, usual) = costs["baseline"].seconds, (costs[it].seconds for it in _sizes(game))
    each = (most - usual) / 9900
    yield "A month of 100 players, in baselines", f"{usual:.2f} s", usual / base, baselines
    yield (
        f"Each further player, in {share}ths of the baseline",
        f"{each * 1000:.2f} ms",
        each * share / base,
        1,
    )
    yield "Month 120 against month 2", f"{old:.2f} s", old / usual, 1.2


def _crowd(costs: Costs, game: Game, megabytes: int, where: str = "") -> Iterator[Row]:
    most, fewer = costs[Size(10_000, 1, game)], costs[Size(1000, 1, game)]
    yield f"10,000 players against 1,000{where}", f"{most.seconds:.1f} s", most.seconds / fewer.seconds, 11
    if most.megabytes:
        yield f"Peak memory of 10,000 players{where}, in MB", "", most.megabytes, megabytes


def _print(title: str, costs: Costs, *rows: Row) -> None:
    print(f"{title}: the baseline took {costs['baseline'].seconds:.2f} s.\n")
    print("| Measure | Time | Result | At most | Target |\n|---|---|---|---|---|")
    for name, shown, result, target in rows:
        figure = f"{result:.{0 if result > 99 else 2}f}"
        print(f"| {name} | {shown} | {figure} | {target:.3g} | {verdict(result <= target)} |")


def report_pistols(scratch: Path) -> None:
    history = tenpaces("-C", _root(scratch, Size(100, 119)), "history")
    queries = {
        "character": [*history, "character", name_of(0)],
        "duels": [*history, "duels"],
        "ledger": [*history, "ledger", "--character", name_of(0)],
        "standings": [*history, "standings"],
    }
    costs = measure(scratch, _sizes("pistols"), queries | {"help": tenpaces("--help")})
    base, helped = costs["baseline"].seconds, costs["help"].seconds
    slowest = max(costs[name].seconds for name in queries)
    _print(
        "Pistols only",
        costs,
        *_months(costs, "pistols", 1.7, 350),
        *_crowd(costs, "pistols", 500),
        ("The slowest `history` query, in baselines", f"{slowest:.2f} s", slowest / base, 1.5),
        ("`tenpaces --help`, in baselines", f"{helped:.2f} s", helped / base, 1 / 3),
    )


def report_full(scratch: Path) -> None:
    crowds: tuple[Game, ...] = ("one club", "one door")
    crowded = [Size(players, 1, game) for players in (10_000, 1000) for game in crowds]
    costs = measure(scratch, _sizes("full") + crowded, {})
    _print(
        "The full game",
        costs,
        *_months(costs, "full", 2.2, 200),
        *_crowd(costs, "full", 700),
        *(row for game in crowds for row in _crowd(costs, game, 700, f", all at {game}")),
    )
