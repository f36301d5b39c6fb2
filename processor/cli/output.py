"""Text for the terminal, and tables for people, spreadsheets and programs."""

import json
import sys
import time
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from typing import Any, TypeVar

import click

from processor.cells import CONTROLS, as_csv, text_of

T = TypeVar("T")

_LONG_WORK = 0.5  # seconds
_ROWS_AT_ONCE = 500

format_option = click.option(
    "--format",
    "style",
    type=click.Choice(["table", "csv", "json"]),
    default="table",
    help="table by default.",
)


def say(*lines: object) -> None:
    for line in lines:
        click.echo(CONTROLS.sub("", str(line)))


def warn(*lines: object) -> None:
    for line in lines:
        click.echo(CONTROLS.sub("", str(line)), err=True)


def worded(macro: str, *result: object) -> str:
    """A job's result, in the words of templates/terminal/words.txt."""
    from processor.reports.rendering import macros  # slow to import

    return str(getattr(macros("terminal/words.txt"), macro)(*result))


def counted(count: int, one: str) -> str:
    return f"{count:,} {one if count == 1 else one + 's'}"


def say_json(data: object) -> None:
    click.echo(_escaped(json.dumps(data, indent=1, ensure_ascii=False)))


def _escaped(text: str) -> str:
    return CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)


def _batches(rows: Iterable[T]) -> Iterator[list[T]]:
    left = iter(rows)
    while batch := list(islice(left, _ROWS_AT_ONCE)):
        yield batch


def _say_json_list(rows: Iterable[object]) -> None:
    """What `say_json` would print, without holding it all."""
    import msgspec  # it indents several times as fast as json does

    before = "["
    for batch in _batches(rows):
        text = msgspec.json.format(json.dumps(batch, ensure_ascii=False), indent=1)
        click.echo(before + _escaped(text.removeprefix("[").removesuffix("\n]")), nl=False)
        before = ","
    click.echo("[]" if before == "[" else "\n]")


def show(
    rows: Iterable[dict[str, Any]],
    style: str,
    columns: Sequence[str] = (),
    if_empty: Callable[[], Sequence[str]] = tuple,
) -> None:
    """`columns` picks and heads the table and the CSV, or else the first row does. JSON has everything."""
    if style == "json":
        _say_json_list(rows)
        return
    rows = iter(rows)
    first = list(islice(rows, 1))
    columns = columns or list(first[0] if first else if_empty())
    headings = [column.replace("_", " ") if style == "table" else column for column in columns]
    show_cells(headings, ([row[column] for column in columns] for row in chain(first, rows)), style)


def show_cells(headings: Sequence[str], rows: Iterable[Sequence[Any]], style: str) -> None:
    if style == "csv" and headings:
        for batch in _batches(chain([headings], rows)):
            click.echo(as_csv(batch, "\n"), nl=False)
        return
    columns = [_Column(heading) for heading in headings]
    for batch in _batches(rows):
        for column, cells in zip(columns, zip(*batch, strict=True), strict=True):
            column.extend(cells)
    if not (columns and columns[0].cells):
        warn("Nothing was found.")
        return
    for lines in _batches(zip(*(column.lines() for column in columns), strict=True)):
        click.echo("\n".join("  ".join(line).rstrip() for line in lines))


class _Column:
    """Each different text is kept and laid out once, since a long table has few and tabulate is slow."""

    def __init__(self, heading: str) -> None:
        self.heading = heading
        self.texts: dict[str, int] = {}
        self.cells = array("I")  # each is the number of its text
        self.figures = True

    def extend(self, cells: Sequence[Any]) -> None:
        texts = self.texts
        self.cells.extend([texts.setdefault(text, len(texts)) for text in map(text_of, cells)])
        self.figures &= set(map(type, cells)) <= {int, float, type(None)}

    def lines(self) -> Iterator[str]:
        from tabulate import tabulate  # slow to import

        name, *texts = ([" ".join(CONTROLS.sub("", text).split())] for text in (self.heading, *self.texts))
        # This format has a border, which keeps the padding on both sides.
        boxed = tabulate(
            texts, name, "orgtbl", disable_numparse=True, colalign=["right" if self.figures else "left"]
        )
        heading, rule, *padded = (line[2:-2] for line in boxed.split("\n"))
        return chain((heading, rule), map(padded.__getitem__, self.cells))


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """A bar appears only on a terminal, and only once the work has proved to be long."""
    started, on_terminal = time.monotonic(), sys.stderr.isatty()
    shown: list[Any] = []
    with ExitStack() as stack:

        def report(task: str, done: int, total: int) -> None:
            if not on_terminal or time.monotonic() - started < _LONG_WORK:
                return
            if not shown:
                from rich.console import Console
                from rich.progress import Progress

                bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
                shown.extend((bar, bar.add_task(task)))
            shown[0].update(shown[1], description=task, completed=done, total=total)

        yield report
