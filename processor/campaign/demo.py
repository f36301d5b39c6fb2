"""Playing a bundled campaign, with the same jobs that a GM uses."""

import shutil
from pathlib import Path

from msgspec import Struct

from processor.bundled import bundled
from processor.campaign.create import found
from processor.campaign.folder.files import DATABASE, SETTINGS, remove
from processor.campaign.folder.swap import RESTORING
from processor.campaign.folder.written import NOTES, Written, remove_empty, set_aside
from processor.campaign.mail.fetch import fetch
from processor.campaign.mail.send import send
from processor.campaign.month.run import Tally, run_month
from processor.campaign.open import changing
from processor.campaign.publish.site import write_site
from processor.campaign.roster.edit import add_rivals, import_roster
from processor.game.calendar import Month
from processor.problems import Refusal
from processor.store.mail.inbox import Handled

_MARK = ".tenpaces-demo"
_PLACES = (DATABASE, f"{DATABASE}-journal", SETTINGS, "orders", "reports", "outbox", "parked", "site")


class DemoMonth(Struct):
    month: Month
    mail: list[Handled]
    tally: Tally


class Demo(Struct):
    campaign: str
    characters: int
    months: list[DemoMonth]
    messages: int
    site: Path
    gazette: Path


def play_demo(root: Path, name: str, code: str) -> Demo:
    source = bundled("orders") / name
    if (root / _MARK).is_file():
        _clear_away(root)
    elif root.exists() and any(root.iterdir()):
        raise Refusal(f"{root} has files in it that are not a demo's. Name a new or empty folder.")
    root.mkdir(parents=True, exist_ok=True)
    (root / _MARK).write_text(
        "The demo starts afresh in this folder each time it is run.\n", encoding="utf-8"
    )

    months = sorted(path for path in source.iterdir() if path.is_dir())
    shutil.copyfile(source / SETTINGS, root / SETTINGS)
    found(
        root, "Demo", months[0].name, code, secret=(source / "secret.txt").read_text(encoding="utf-8").strip()
    )
    with changing(root) as folder:
        characters = len(import_roster(folder, source / "roster.csv").added)
        if (rivals := source / "rivals.txt").is_file():
            characters += len(add_rivals(folder, int(rivals.read_text(encoding="utf-8"))).added)
        written, played = send(folder).sent, []
        for month in months:
            shutil.copytree(
                month, folder.orders(month.name), ignore=shutil.ignore_patterns("*.eml"), dirs_exist_ok=True
            )
            played.append(DemoMonth(month.name, fetch(folder, month).handled, run_month(folder).tally))
            written += send(folder).sent
        gazette = folder.reports(folder.months_run[-1]) / "gazette.html"
        demo = Demo(folder.settings.name, characters, played, written, write_site(folder), gazette)
    Written(root, root, "demo").claim(_campaign_files(root))
    return demo


def _campaign_files(root: Path) -> list[Path]:
    return [path for name in _PLACES for path in (root / name, *root.glob(f"{name}/**/*")) if path.is_file()]


def _clear_away(root: Path) -> None:
    """The GM may have played on from the last demo, so what it did not leave just so is set aside."""
    Written(root, root, "demo").clear()
    for path in _campaign_files(root):
        set_aside(root, path)
    for name in _PLACES:
        remove_empty(root / name)
    for name in (NOTES, RESTORING):
        remove(root / name)
