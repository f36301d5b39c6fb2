"""`simulate`."""

from pathlib import Path

import click

from processor.cli.group import found_at
from processor.cli.output import format_option, progress_bar, say, say_json, show


@click.command()
@click.option("--years", type=int, default=10, metavar="N", help="How many years to play. Ten by default.")
@click.option("--rivals", type=int, metavar="N", help="Start from so many new characters, and none of yours.")
@click.option("--seed", default="1", help="What its dice are made from. Another seed gives another history.")
@click.option("--rules", "file", type=Path, metavar="FILE", help="Try a changed copy of campaign.yaml.")
@format_option
@click.pass_obj
def simulate(root: Path, years: int, rivals: int | None, seed: str, file: Path | None, style: str) -> None:
    """See how the town would go, with every character played as a rival.

    It has dice of its own, and the campaign is not changed. With the table comes a page of charts. There any
    rules that you have changed since the last month stand beside the ones that it was run with.

    Example: tenpaces simulate --years 10 --rivals 30
    """
    from msgspec import to_builtins

    from processor.campaign.open import looking
    from processor.campaign.simulate import Asked, settings_to_try, simulate, write_page

    folder, asked = looking(root), Asked(years, rivals, seed)
    if file:
        asked.settings, asked.file = settings_to_try(found_at(file, root)), file.name
    with progress_bar() as progress:
        it = simulate(folder, asked, progress, compare=style == "table")
    if style == "json":
        say_json({"seed": it.seed, "years": to_builtins(it.years)})
        return
    if it.changes:
        say("With the present rules:")
        show(to_builtins(it.before), style)
        say("", "With the changed rules:")
    show(to_builtins(it.years), style)
    if style == "table":
        say("", "The campaign is as it was. Next: open these charts in a browser.", write_page(folder, it))
