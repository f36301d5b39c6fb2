"""`roster` and its commands."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from processor.cli.group import found_at
from processor.cli.mail import report_sending
from processor.cli.output import counted, format_option, say, show, show_cells, warn

if TYPE_CHECKING:
    from processor.campaign.roster.edit import Change, Entered

_FLAGS = (
    "player",
    "email",
    "pronouns",
    "social-level",
    "cash",
    "income",
    "monthly-sp",
    "pistol-skill",
    "weapons",
)
_MOST_LISTED = 200
_SEEN_BY = {
    "player": "These columns of yours are mailed in the letters, where each player sees their own",
    "gm": "These columns of yours are seen by you alone",
    "all": "These columns of yours are in the gazette and on the site, seen by everyone",
}


@click.group()
def roster() -> None:
    """Keep the characters: import, export, add, rivals, set, retire, admit, decline.

    Example: tenpaces roster import roster.csv
    """


def _values(command: Callable[..., None]) -> Callable[..., None]:
    for flag in reversed(_FLAGS):
        command = click.option(f"--{flag}", metavar="VALUE", help=f"The {flag.replace('-', ' ')} column.")(
            command
        )
    return click.argument("pairs", metavar="[COLUMN=VALUE]...", nargs=-1)(command)


def _cells(pairs: tuple[str, ...], flags: dict[str, str | None]) -> dict[str, str]:
    cells = {column: value for column, value in flags.items() if value is not None}
    for pair in pairs:
        column, equals, value = pair.partition("=")
        if not (equals and column.strip()) or column.lower() in cells:
            raise click.UsageError(f'Write each column once, as COLUMN=VALUE, not as "{pair}".')
        cells[column.lower()] = value
    if blank := [column for column, value in cells.items() if not value.strip()]:
        raise click.UsageError(f'"{blank[0]}" has no value. To take a value away, write "none".')
    return cells


def _plain(value: object) -> str:
    text = ", ".join(map(str, value)) if isinstance(value, tuple) else "" if value is None else str(value)
    return text or "none"


def _filled(blanks: dict[str, object]) -> str:
    return ", ".join(f"{column} {_plain(value)}" for column, value in blanks.items())


def _changes(changes: dict[str, "Change"], new_key: bool) -> str:
    said = [f"{column} {_plain(it.to)} (was {_plain(it.was)})" for column, it in changes.items()]
    return ", ".join([*said, *["key new"] * new_key])


def _who_sees(seen_by: Mapping[str, str]) -> list[str]:
    return [
        f"{words}: {', '.join(columns)}."
        for audience, words in _SEEN_BY.items()
        if (columns := [column for column in seen_by if seen_by[column] == audience])
    ]


def _report(entered: "Entered", preview: bool = False) -> None:
    _list_changes(entered, preview)
    if preview:
        say("This was a preview, and nothing was changed. Next: import the file without --preview.")
    elif entered.welcomed:
        say(
            f'Next: "tenpaces send" sends {counted(len(entered.welcomed), "welcome letter")}, '
            "with key and order form."
        )
    else:
        say('Next: "tenpaces status" shows how the month stands.')


def _list_changes(entered: "Entered", preview: bool = False) -> None:
    added, changed = ("Would add", "Would change") if preview else ("Added", "Changed")
    warn(*entered.warnings)
    lines = [
        *(
            f"{added} {name}." + f" Blanks filled: {_filled(blanks)}." * bool(blanks)
            for name, blanks in entered.added.items()
        ),
        *(
            f"{changed} {name}: {_changes(changes, entered.new_key)}."
            for name, changes in entered.changed.items()
        ),
    ]
    say(*lines[:_MOST_LISTED])
    if len(lines) > _MOST_LISTED:
        where = "" if preview else ', which "tenpaces roster export" shows'
        say(f"And {len(lines) - _MOST_LISTED:,} more{where}.")
    say(*_who_sees(dict.fromkeys(entered.extra_columns, "player") | entered.seen_by))
    if entered.extra_columns:
        if entered.left_out:
            say(f"Still kept and shown, though blank or missing in this file: {', '.join(entered.left_out)}.")
        example = (entered.left_out or entered.extra_columns)[0]
        say(
            'To remove a column, import it with "none" in every row. For one character, '
            f'type: tenpaces roster set NAME "{example}=none"'
        )
    if entered.kept:
        say(
            f"The file's figures for {counted(len(entered.kept), 'character')} "
            "are those that you entered before, "
            "and have changed in play. They are left as they are. To put one back, "
            'use "tenpaces roster set".'
        )
    if len(lines) != 1 or entered.unchanged:
        say(
            f"{len(entered.added):,} added, {len(entered.changed):,} changed, "
            f"{entered.unchanged:,} unchanged."
        )


@roster.command("import")
@click.argument("file", type=Path)
@click.option("--preview", is_flag=True, help="Say what would change, and change nothing.")
@click.pass_obj
def import_(root: Path, file: Path, preview: bool) -> None:
    """Add and change characters from a CSV or xlsx file.

    Only the name column is needed. For a character who is there already, a blank changes nothing.

    Example: tenpaces roster import roster.csv
    """
    from processor.campaign.open import changing, looking
    from processor.campaign.roster.edit import import_roster

    with nullcontext(looking(root)) if preview else changing(root) as folder:
        _report(import_roster(folder, found_at(file, root), preview), preview)


@roster.command()
@format_option
@click.option(
    "--to", "file", type=Path, metavar="FILE", help="Write an .xlsx or .csv file for a spreadsheet."
)
@click.pass_obj
def export(root: Path, style: str, file: Path | None) -> None:
    """Print the roster, or write it for a spreadsheet. Only the JSON has the players' keys.

    Example: tenpaces roster export --to roster.xlsx
    """
    from processor.campaign.open import looking
    from processor.campaign.roster.export import export_roster, save_roster

    if file:
        if style != "table" and file.suffix.lower() != f".{style}":
            raise click.UsageError("With --to, the file's ending gives the format. Leave out --format.")
        count = save_roster(looking(root), root / file)
        say(
            f"Wrote {counted(count, 'character')} to {root / file}",
            'Next: edit it, and see what would change with "tenpaces roster import FILE --preview".',
        )
        return
    exported = export_roster(looking(root))
    if style == "csv":
        show_cells(exported.headings, exported.cells, style)
    else:
        rows = exported.rows
        show(rows, style, [it for it in exported.columns if any(row[it] not in (None, []) for row in rows)])
    if style == "table":
        warn(*_who_sees(exported.seen_by))


@roster.command()
@click.argument("name")
@_values
@click.pass_obj
def add(root: Path, /, name: str, pairs: tuple[str, ...], **flags: str | None) -> None:
    """Add one character. Any roster column can be given as COLUMN=VALUE.

    Example: tenpaces roster add "Denis Roche" --email denis@example.org endurance=120
    """
    from processor.campaign.open import changing
    from processor.campaign.roster.edit import add_character

    cells = _cells(pairs, flags)
    with changing(root) as folder:
        _report(add_character(folder, name, cells))


@roster.command()
@click.argument("how_many", metavar="N", type=int)
@click.pass_obj
def rivals(root: Path, how_many: int) -> None:
    """Add N characters whom the program plays.

    To hand one to a player, give him an address with "roster set".

    Example: tenpaces roster rivals 6
    """
    from processor.campaign.open import changing
    from processor.campaign.roster.edit import add_rivals
    from processor.game.names import slug_of
    from processor.game.turn.draft import temperament_of

    with changing(root) as folder:
        entered = add_rivals(folder, how_many)
    for name, rolled in entered.added.items():
        say(f"Added {name}, a {temperament_of(slug_of(name))} of Social Level {rolled['social level']}.")
    say('Next: "tenpaces check" shows what they mean to do this month.')


@roster.command("set")
@click.argument("name")
@_values
@click.option(
    "--new-key", is_flag=True, help="Replace a key that has leaked, and send the player the new one."
)
@click.pass_obj
def set_(root: Path, /, name: str, pairs: tuple[str, ...], new_key: bool, **flags: str | None) -> None:
    """Change a character. Any roster column, even name, can be given as COLUMN=VALUE.

    Example: tenpaces roster set Roche --email roche@example.org regiment=Dragoons
    """
    from processor.campaign.open import changing
    from processor.campaign.roster.edit import set_character

    if not (cells := _cells(pairs, flags)) and not new_key:
        raise click.UsageError("Say what to change, such as --cash 300.")
    with changing(root) as folder:
        _report(set_character(folder, name, cells, new_key))


@roster.command()
@click.argument("name")
@click.pass_obj
def retire(root: Path, name: str) -> None:
    """Take a character out of the game. The history stays.

    Example: tenpaces roster retire Roche
    """
    from processor.campaign.open import changing
    from processor.campaign.roster.edit import set_character

    with changing(root) as folder:
        _report(set_character(folder, name, {"fate": "retired"}))


@roster.command()
@click.argument("name")
@_values
@click.pass_context
def admit(context: click.Context, /, name: str, pairs: tuple[str, ...], **flags: str | None) -> None:
    """Roll a character for someone who has asked to join, and send the welcome letter.

    NAME is the one asked for, or the sender's address. Any roster column can be given as COLUMN=VALUE.

    Example: tenpaces roster admit "Anne Dupré"
    """
    from processor.campaign.mail.send import send
    from processor.campaign.open import changing
    from processor.campaign.roster.joining import admit

    cells = _cells(pairs, flags)
    with changing(context.obj) as folder:
        _list_changes(entered := admit(folder, name, cells))
        sent = send(folder, only=entered.welcomed)
    report_sending(context, sent)


@roster.command()
@click.argument("name")
@click.pass_obj
def decline(root: Path, name: str) -> None:
    """Take someone who has asked to join off the list. No mail is sent.

    Example: tenpaces roster decline "Anne Dupré"
    """
    from processor.campaign.open import changing
    from processor.campaign.roster.joining import decline

    with changing(root) as folder:
        applicant = decline(folder, name)
    say(
        f"{applicant.name} is off the list.",
        f"Next: if you wish to explain, write to {applicant.email} yourself.",
    )
