"""Times whole `tenpaces` processes against a baseline measured in the same run."""

import shutil
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.campaigns import Size, make_campaigns
from benchmarks.players import AT_WAR, WITH_PARTIES, Game, name_of
from benchmarks.processes import BASELINE, Cost, cost_of, settle, tenpaces, verdict

ROUNDS = 7
MOST_BASELINES: dict[Game, float] = {"pistols": 1.7, "full": 2.2}  # for a month of 100 players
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


def _month(costs: Costs, game: Game) -> Row:
    usual = costs[Size(100, 1, game)].seconds
    ratio = usual / costs["baseline"].seconds
    return f"A month of 100 players ({game}), in baselines", f"{usual:.2f} s", ratio, MOST_BASELINES[game]


def _months(costs: Costs, game: Game, share: int) -> Iterator[Row]:
    base, (most, old, _, usual) = costs["baseline"].seconds, (costs[size].seconds for size in _sizes(game))
    each = (most - usual) / 9900
    yield (
        f"Each further player, in {share}ths of the baseline",
        f"{each * 1000:.2f} ms",
        each * share / base,
        1,
    )
    yield "Month 120 against month 2", f"{old:.2f} s", old / usual, 1.2


def _crowd(costs: Costs, game: Game, where: str = "") -> Row:
    most, fewer = costs[Size(10_000, 1, game)], costs[Size(1000, 1, game)]
    return f"10,000 players against 1,000{where}", f"{most.seconds:.1f} s", most.seconds / fewer.seconds, 11


def _tenfold(costs: Costs, game: Game, where: str) -> Row:
    more, usual = (costs[Size(players, 1, game)].seconds for players in (1000, 100))
    return f"1,000 players against 100, {where}", f"{more:.2f} s, {usual:.2f} s", more / usual, 11


def _print(title: str, costs: Costs, *rows: Row) -> None:
    print(f"{title}: the baseline took {costs['baseline'].seconds:.2f} s.\n")
    print("| Measure | Time | Result | At most | Target |\n|---|---|---|---|---|")
    for name, shown, result, target in rows:
        figure = f"{result:.{0 if result > 99 else 2}f}"
        print(f"| {name} | {shown} | {figure} | {target:.3g} | {verdict(result <= target)} |")


def report_month(scratch: Path) -> None:
    costs = measure(scratch, [Size(100, 1, game) for game in MOST_BASELINES], {})
    _print("The usual month", costs, *(_month(costs, game) for game in MOST_BASELINES))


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
        *_months(costs, "pistols", 350),
        _crowd(costs, "pistols"),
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
        *_months(costs, "full", 200),
        _crowd(costs, "full"),
        *(_crowd(costs, game, f", all at {game}") for game in crowds),
    )


def report_parties(scratch: Path) -> None:
    crowds: dict[Game, str] = {"one party": "at one party", "one house": "at the door of one house"}
    sizes = [Size(players, 1, game) for players in (1000, 100) for game in WITH_PARTIES]
    costs = measure(scratch, sizes + [Size(10_000, 1, game) for game in crowds], {})

    _print(
        "Parties",
        costs,
        *(
            _tenfold(costs, game, f"all {crowds[game]}" if game in crowds else "a tenth giving parties")
            for game in WITH_PARTIES
        ),
        *(_crowd(costs, game, f", all {where}") for game, where in crowds.items()),
    )


def report_front(scratch: Path) -> None:
    costs = measure(
        scratch, [Size(players, 1, game) for players in (10_000, 1000, 100) for game in AT_WAR], {}
    )
    _print(
        "The front",
        costs,
        *(_tenfold(costs, game, game) for game in AT_WAR),
        *(_crowd(costs, game, f", {game}") for game in AT_WAR),
    )


def report_rivals(scratch: Path) -> None:
    root = scratch / "town"
    cost_of(tenpaces("init", root, "--name", "Rivals", "--start", "1650-01", "--play", "all"), scratch)
    commands = {str(count): tenpaces("-C", root, "simulate", "--rivals", str(count)) for count in (30, 300)}
    demos = {"year": ("--play", "all"), "half": ("--full",)}
    commands |= {name: tenpaces("demo", scratch / name, *options) for name, options in demos.items()}
    costs = measure(scratch, [], commands)
    base, few, many, year, half = (costs[name].seconds for name in ("baseline", *commands))
    _print(
        "Rivals",
        costs,
        ("Ten years of 30 rivals, in baselines", f"{few:.1f} s", few / base, 12),
        ("300 rivals against 30", f"{many:.1f} s", many / few, 12),
        ("`demo --play all` against `demo --full`", f"{year:.1f} s, {half:.1f} s", year / half, 1.25),
    )
