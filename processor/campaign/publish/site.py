"""What is published beyond one month's reports: the rulebook and the site."""

import shutil
from pathlib import Path

from processor.campaign.folder.files import Progress, silent, write_all
from processor.campaign.folder.paths import Folder
from processor.campaign.publish.reports import load_month, look_of
from processor.reports.public import gazette_of
from processor.reports.rulebook import rulebook
from processor.reports.site import site_files
from processor.reports.stories import paper_of
from processor.store import months


def rules_in_force(folder: Folder, month: str | None = None) -> str:
    rules = folder.settings.rules
    if month and folder.month_named(month) != folder.month:
        with folder.database.reading() as connection:
            rules = months.load_rules(connection, folder.month_run(month))
    return rulebook(folder.settings.name, folder.code, rules)


def write_site(folder: Folder, progress: Progress = silent) -> Path:
    """Only our own folders are cleared: the GM may keep a web host's files beside them."""
    folder.month_run(None)
    site, papers = folder.root / "site", []
    for done, month in enumerate(folder.months_run):
        progress("Reading gazettes", done, len(folder.months_run))
        papers.append(paper_of(gazette_of(*load_month(folder, month))))
    files = site_files(papers, rules_in_force(folder), look_of(folder))
    for part in ("gazettes", "duels", "characters"):
        if (site / part).exists():
            shutil.rmtree(site / part)
    write_all(site, files)
    return site / "index.html"
