"""Times whole `tenpaces` processes against a baseline measured in the same run."""

import shutil
import statistics
import sys
from pathlib import Path

from benchmarks.campaigns import make_campaigns, name_of
from benchmarks.processes import BASELINE, Cost, cost_of, settle, tenpaces, verdict

ROUNDS = 7
_LONG_ROUNDS = (2, 4, 6)  # those in which the month of 10,000 players is run


def rewind(campaign: Path) -> None:
    """Put the campaign back as it was before its open month was run."""
    kept = campaign / "kept.db"
    if kept.exists():
        shutil.copyfile(kept, campaign / "campaign.db")
        shutil.rmtree(max((campaign / "reports").iterdir()))
    else:
        shutil.copyfile(campaign / "campaign.db", kept)
    settle()


def measure(scratch: Path) -> tuple[dict[str, float], float]:
    """The median time of each command, and the peak memory of 10,000 players."""
    sizes = {"100": (100, 1), "1,000": (1000, 1), "10,000": (10_000, 1), "month 120": (100, 119)}
    campaigns = {name: scratch / str(index) for index, name in enumerate(sizes)}
    make_campaigns({campaigns[name]: size for name, size in sizes.items()})
    history = tenpaces("-C", campaigns["month 120"], "history")
    commands = {
        "baseline": BASELINE,
        **{name: tenpaces("-C", root, "run") for name, root in campaigns.items()},
        "history character": [*history, "character", name_of(0)],
        "history duels": [*history, "duels"],
        "history ledger": [*history, "ledger", "--character", name_of(0)],
        "history standings": [*history, "standings"],
        "help": tenpaces("--help"),
    }
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    # In turns, so that a slow minute on the machine falls on all alike. The first round warms the caches.
    for number in range(ROUNDS + 1):
        print(f"Round {number} of {ROUNDS}", file=sys.stderr)
        for name, command in commands.items():
            if name == "10,000" and number not in _LONG_ROUNDS:
                continue
            if name in campaigns:
                rewind(campaigns[name])
            cost = cost_of(command, scratch)
            if number:
                costs[name].append(cost)
    took = {name: statistics.median(cost.seconds for cost in found) for name, found in costs.items()}
    return took, max(cost.megabytes for cost in costs["10,000"])


def report(scratch: Path) -> None:
    took, peak = measure(scratch)
    base, each = took["baseline"], (took["10,000"] - took["100"]) / 9900
    history = max(value for name, value in took.items() if name.startswith("history"))
    rows = [
        ("A month of 100 players, in baselines", f"{took['100']:.2f} s", took["100"] / base, 2),
        ("Each further player, in 250ths of the baseline", f"{each * 1000:.2f} ms", each * 250 / base, 1),
        ("10,000 players against 1,000", f"{took['10,000']:.1f} s", took["10,000"] / took["1,000"], 11),
        ("Month 120 against month 2", f"{took['month 120']:.2f} s", took["month 120"] / took["100"], 1.2),
        ("The slowest `history` query, in baselines", f"{history:.2f} s", history / base, 1.5),
        ("`tenpaces --help`, in baselines", f"{took['help']:.2f} s", took["help"] / base, 1 / 3),
    ]
    print(f"The baseline took {base:.2f} s.\n")
    print("| Measure | Time | Result | At most | Target |\n|---|---|---|---|---|")
    for name, shown, ratio, target in rows:
        print(f"| {name} | {shown} | {ratio:.2f} | {target:.3g} | {verdict(ratio <= target)} |")
    if peak:
        print(f"| Peak memory of 10,000 players, in MB | | {peak:.0f} | 500 | {verdict(peak < 500)} |")
