"""Times whole `tenpaces` processes against a baseline measured in the same run, and prints the table."""

import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.campaigns import make_campaign

ROUNDS = 7
TENPACES = [sys.executable, "-m", "processor"]
# The peak is asked for by a small parent, since a child starts with its parent's peak as its own.
_PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (1e6 "
    "if sys.platform == 'darwin' else 1e6 / 1024))"
)
# An installed program has its bytecode compiled, so a checkout must be allowed to keep it too.
_ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def seconds(command: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run(
        command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=_ENVIRONMENT
    )
    return time.perf_counter() - started


def rewind(campaign: Path) -> None:
    """Put the campaign back as it was before its open month was run."""
    kept = campaign / "kept.db"
    if kept.exists():
        shutil.copyfile(kept, campaign / "campaign.db")
        shutil.rmtree(max((campaign / "reports").iterdir()))
    else:
        shutil.copyfile(campaign / "campaign.db", kept)
    if hasattr(os, "sync"):
        os.sync()  # or the run's own commit would wait for these writes


def measure(scratch: Path) -> tuple[dict[str, float], float | None]:
    sizes = {"100": (100, 1), "1,000": (1000, 1), "10,000": (10_000, 1), "month 120": (100, 119)}
    campaigns = {name: scratch / str(index) for index, name in enumerate(sizes)}
    for name, (players, months) in sizes.items():
        print(f"Making {players:,} players at month {months + 1}", file=sys.stderr)
        make_campaign(campaigns[name], players, months)
    history = [*TENPACES, "-C", str(campaigns["month 120"]), "history"]
    commands = {
        "baseline": [sys.executable, "-c", "import sqlalchemy, jinja2, yaml, click"],
        **{name: [*TENPACES, "-C", str(root), "run"] for name, root in campaigns.items()},
        "history character": [*history, "character", "Jean Bababababa"],
        "history duels": [*history, "duels"],
        "history ledger": [*history, "ledger", "--character", "Jean Bababababa"],
        "history standings": [*history, "standings"],
        "help": [*TENPACES, "--help"],
    }
    times: dict[str, list[float]] = {name: [] for name in commands}
    # In turns, so that a slow minute on the machine falls on all alike. The first round warms the caches.
    for number in range(ROUNDS + 1):
        print(f"Round {number} of {ROUNDS}", file=sys.stderr)
        for name, command in commands.items():
            if name in campaigns:
                rewind(campaigns[name])
            times[name].append(seconds(command))
    peak = None
    if sys.platform != "win32":
        rewind(campaigns["10,000"])
        peak = float(subprocess.check_output([sys.executable, "-c", _PEAK, *commands["10,000"]]))
    return {name: statistics.median(found[1:]) for name, found in times.items()}, peak


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        took, peak = measure(Path(scratch))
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
    print(
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} cores."
    )
    print(f"The baseline took {base:.2f} s. Each time is the median of {ROUNDS} runs.\n")
    print("| Measure | Time | Result | At most | Target |\n|---|---|---|---|---|")
    for name, shown, ratio, target in rows:
        print(f"| {name} | {shown} | {ratio:.2f} | {target:.3g} | {'met' if ratio <= target else 'MISSED'} |")
    if peak:
        print(
            "| Peak memory of 10,000 players, "
            f"in MB | | {peak:.0f} | 500 | {'met' if peak < 500 else 'MISSED'} |"
        )


if __name__ == "__main__":
    main()
