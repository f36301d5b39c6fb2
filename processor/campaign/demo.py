"""Playing a bundled campaign, with the same jobs that a GM uses."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from processor.bundled import bundled
from processor.campaign.create import found
from processor.campaign.folder.files import SETTINGS, remove
from processor.campaign.mail.fetch import fetch
from processor.campaign.mail.send import send
from processor.campaign.month.run import run_month
from processor.campaign.open import changing
from processor.campaign.publish.site import write_site
from processor.campaign.roster.edit import import_roster
from processor.game.calendar import month_name
from processor.problems import Refusal

_MARK = ".tenpaces-demo"


def play_demo(root: Path, code: str) -> Iterator[str]:
    """Says what it does as it goes. The last line is the path of a gazette."""
    source = bundled("orders") / code
    if (root / _MARK).is_file():
        for path in root.iterdir():
            if path.name != _MARK:
                remove(path)
    elif root.exists() and any(root.iterdir()):
        raise Refusal(f"{root} has files in it that are not a demo's. Name a new or empty folder.")
    root.mkdir(parents=True, exist_ok=True)
    (root / _MARK).write_text(
        "The demo replaces everything in this folder each time it is run.\n", encoding="utf-8"
    )

    months = sorted(path for path in source.iterdir() if path.is_dir())
    shutil.copyfile(source / SETTINGS, root / SETTINGS)
    found(
        root, "Demo", months[0].name, code, secret=(source / "secret.txt").read_text(encoding="utf-8").strip()
    )
    with changing(root) as folder:
        entered = import_roster(folder, source / "roster.csv")
        yield f"{folder.settings.name}: {len(entered.added)} characters imported."
        written = send(folder).sent
        for month in months:
            shutil.copytree(
                month, folder.orders(month.name), ignore=shutil.ignore_patterns("*.eml"), dirs_exist_ok=True
            )
            for mail in fetch(folder, month).handled:
                yield f"Saved mail from {mail.sender}: {mail.outcome}, {mail.reason}."
            yield f"{month_name(month.name)}: {run_month(folder).summary}."
            written += send(folder).sent
        yield f"No mail server is set, so {written} messages were written to {root.absolute() / 'outbox'}"
        yield f"The public archive: {write_site(folder).absolute()}"
        yield "Next: open this gazette in a browser. The GM's page and the players' letters are beside it."
        yield str((folder.reports(folder.months_run[-1]) / "gazette.html").absolute())
