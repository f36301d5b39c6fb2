"""`worksheet` and `roll`."""

from pathlib import Path

import click

from processor.cli.output import counted, say, warn


@click.command()
@click.option(
    "--format", "ending", type=click.Choice(["xlsx", "csv"]), help="xlsx, unless it is CSV already."
)
@click.pass_obj
def worksheet(root: Path, ending: str | None) -> None:
    """Write the sheet of orders for you to rule on, or refresh it.

    Save and close it first. What you have typed is kept.

    Example: tenpaces worksheet
    """
    from processor.campaign.month.worksheet import write_worksheet
    from processor.campaign.open import changing

    with changing(root) as folder:
        made = write_worksheet(folder, ending)
    warn(*made.unread)
    say(f"{made.path} has {counted(made.rows, 'row')}, with {made.blank:,} still blank.")
    say(*(f"Reminder: {text}" for text in made.reminders))
    for name, week in made.flagged:
        say(f"Changed since you ruled on it: {name}, {f'week {week}' if week else 'a request'}.")
    if made.flagged:
        say(
            'Next: see that those rulings still fit, and empty their "changed" cells. '
            "Until then the month will not run."
        )
    elif made.blank:
        say(
            'Next: fill it in, with "-" as the reply where nothing comes of an order. '
            'Then "tenpaces run --preview".'
        )
    else:
        say('Next: "tenpaces run --preview", once all orders are in.')


@click.command(context_settings={"ignore_unknown_options": True})  # for -1d6
@click.argument("dice")
@click.argument("label", nargs=-1, required=True)
@click.pass_obj
def roll(root: Path, dice: str, label: tuple[str, ...]) -> None:
    """Roll dice from the open month's seed. The same label gives the same roll.

    Example: tenpaces roll 2d6 "Armand at the front"
    """
    from processor.campaign.open import looking
    from processor.campaign.queries.roll import roll

    rolled = roll(looking(root), dice, " ".join(label))
    say(rolled.total)
    warn(f"That is {rolled.throw}, from the seed of {rolled.month}:")
    warn(*(f"  {it.label} d{it.sides} = {it.face}" for it in rolled.rolls))
