"""`history` and `sql`."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal

import click

from processor.cli.output import counted, format_option, say, show, show_cells

_RESULTS = (
    "won", "lost", "draw", "queued", "postponed", "refused", "withdrawn", "reconciled", "forfeit", "lapsed",
)  # fmt: skip
_BLOW_COLUMNS = ("month", "duel", "turn", "by", "move", "against", "turned_aside")
_character = click.option("--character", metavar="NAME", help="Only this character's.")
_shots = click.option("--shots", is_flag=True, help="List the duels shot by shot.")
_blows = click.option("--blows", is_flag=True, help="List the sword duels blow by blow.")


def _filters(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        format_option,
        click.option("--public", is_flag=True, help="Only what may be shown to players."),
        click.option("--to", "last", metavar="MONTH", help="Up to this month."),
        click.option("--from", "first", metavar="MONTH", help="From this month."),
        click.option("--month", metavar="MONTH", help="In this month."),
    ):
        command = option(command)
    return command


def _ask(root: Path, /, job: str, **asked: Any) -> Any:
    from processor.campaign.open import looking
    from processor.campaign.queries import history as jobs

    return getattr(jobs, job)(looking(root), jobs.Asked(**asked))


def _show(
    root: Path,
    rows: Iterable[dict[str, Any]],
    kind: Literal["sheets", "ledger", "shots", "battles", "fortunes", "honours"],
    style: str,
    public: bool,
) -> None:
    from processor.campaign.open import looking
    from processor.campaign.queries.history import columns_of

    show(rows, style, if_empty=lambda: columns_of(looking(root), kind, public))


@click.group()
def history() -> None:
    """Look up careers, duels, battles, ledgers and standings.

    Example: tenpaces history character Armand
    """


@history.command()
@click.argument("character", metavar="NAME")
@_filters
@click.pass_obj
def character(root: Path, /, style: str, **asked: Any) -> None:
    """A character's career, month by month.

    Example: tenpaces history character Armand --from 1791-04
    """
    _show(root, _ask(root, "career", **asked), "sheets", style, asked["public"])


@history.command()
@click.argument("at", metavar="[MONTH]", required=False)
@_character
@_filters
@click.pass_obj
def standings(root: Path, /, at: str | None, month: str | None, style: str, **asked: Any) -> None:
    """The standings at a month's end. The latest, unless you say.

    Example: tenpaces history standings --month 1791-03 --public
    """
    _show(root, _ask(root, "standings", month=at or month, **asked), "sheets", style, asked["public"])


@history.command()
@_character
@click.option(
    "--account", metavar="NAME", help="Only sp, cash, skill, health, level, a blade or a column of your own."
)
@_filters
@click.pass_obj
def ledger(root: Path, /, style: str, **asked: Any) -> None:
    """Every change to a sheet, with its reason.

    Example: tenpaces history ledger --character Armand --account cash
    """
    _show(root, _ask(root, "ledger", **asked), "ledger", style, asked["public"])


@history.command()
@_character
@click.option(
    "--result", type=click.Choice(_RESULTS), help="With --character, won and lost are that character's."
)
@click.option("--duel", type=int, metavar="N", help="With --month, only that duel, shot by shot.")
@_shots
@_blows
@_filters
@click.pass_obj
def duels(root: Path, /, duel: int | None, shots: bool, blows: bool, style: str, **asked: Any) -> None:
    """Affairs of honour, and how each stood at each month's end.

    Example: tenpaces history duels --month 1791-03 --duel 1
    """
    if duel is not None and not asked["month"]:
        raise click.UsageError("Duels are numbered within their month, so --duel needs --month.")
    rows = _ask(root, "duels", duel=duel, **asked)
    if duel is not None:
        rows = list(rows)
        blows = blows or any("blows" in row for row in rows)
    _show_duels(root, rows, style, shots or duel is not None, blows, asked["public"])


@history.command()
@click.argument("character", metavar="A")
@click.argument("rival", metavar="B")
@_shots
@_blows
@_filters
@click.pass_obj
def rivalry(root: Path, /, shots: bool, blows: bool, style: str, **asked: Any) -> None:
    """The record between two characters.

    Example: tenpaces history rivalry Armand Bertrand
    """
    record = _ask(root, "rivalry", **asked)
    _show_duels(root, record.duels, style, shots, blows, asked["public"])
    if style == "table" and record.duels:
        score = ", and ".join(f"{name} has won {wins}" for name, wins in record.wins)
        say("", f"{score}, with {counted(record.draws, 'draw')}.")


@history.command()
@_character
@_filters
@click.pass_obj
def battles(root: Path, /, style: str, **asked: Any) -> None:
    """Each unit's commander and result at the front.

    Example: tenpaces history battles --month 1791-08
    """
    _show(root, _ask(root, "battles", **asked), "battles", style, asked["public"])


@history.command()
@_character
@_filters
@click.pass_obj
def fortunes(root: Path, /, style: str, **asked: Any) -> None:
    """What each man needed and rolled at the front.

    Example: tenpaces history fortunes --character Armand
    """
    _show(root, _ask(root, "fortunes", **asked), "fortunes", style, asked["public"])


@history.command()
@_character
@_filters
@click.pass_obj
def honours(root: Path, /, style: str, **asked: Any) -> None:
    """Each try for a post, a title or a stranger's rank, and how it went.

    Example: tenpaces history honours --character Armand
    """
    _show(root, _ask(root, "honours", **asked), "honours", style, asked["public"])


def _show_duels(
    root: Path, rows: Iterable[dict[str, Any]], style: str, shots: bool, blows: bool, public: bool
) -> None:
    if blows and style != "json":
        struck = (
            {"month": row["month"], "duel": row["duel"], **it} for row in rows for it in row.get("blows", ())
        )
        show(struck, style, (*_BLOW_COLUMNS, "wounded" if public else "damage"))
    elif shots and style != "json":
        fired = (
            {"month": row["month"], "duel": row["duel"], **shot} for row in rows for shot in row["shots"]
        )
        _show(root, fired, "shots", style, public)
    else:
        from processor.campaign.queries.history import DUEL_COLUMNS

        show(rows, style, DUEL_COLUMNS)


@click.command()
@click.argument("query")
@format_option
@click.pass_obj
def sql(root: Path, query: str, style: str) -> None:
    """Run a read-only query.

    The views are characters, sheets, ledger, duels, shots, blows and columns, and for the
    town, positions, ladies, town, suits, bets, parties, party_guests, battles, fortunes and honours.

    Example: tenpaces sql "SELECT name, cash FROM characters ORDER BY cash DESC"
    """
    from processor.campaign.open import looking
    from processor.campaign.queries.history import sql

    columns, rows = sql(looking(root), query)
    if style == "json":
        show((dict(zip(columns, row, strict=True)) for row in rows), style)
    else:
        show_cells(columns, rows, style)
