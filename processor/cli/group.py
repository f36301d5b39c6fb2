"""What all the commands share: how they are listed, and how a refusal ends them."""

import atexit
import gc
import io
import sys
from functools import cache
from pathlib import Path
from typing import Any

import click

from processor.cli.output import warn, worded


def found_at(path: Path, root: Path) -> Path:
    """A file is looked for from here, and then from the campaign's folder."""
    if path.is_file() and (root / path).is_file() and not path.samefile(root / path):
        warn(f"Reading {path.absolute()}, and not the file of that name in {root}.")
    return root / path if not path.exists() and (root / path).exists() else path


@cache
def _collect_seldom() -> None:
    """Imports make many objects and no garbage. To search them, then and on exit, slows every command."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


class Tenpaces(click.Group):
    def __init__(self, *args: Any, sections: dict[str, list[click.Command]], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.sections = sections
        for commands in sections.values():
            for command in commands:
                self.add_command(command)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in self.sections.items():
            with formatter.section(title):
                formatter.write_dl(
                    [(f"{command.name:8}", command.get_short_help_str(66)) for command in commands]
                )

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # Windows would write a pipe or a file in a code page that lacks most players' letters.
                stream.reconfigure(encoding="utf-8", errors="replace")
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        _collect_seldom()
        from processor.campaign.folder.files import plainly
        from processor.problems import Refusal

        try:
            with plainly():
                return super().invoke(ctx)
        except Refusal as refusal:
            warn(worded("refusal", refusal))
            ctx.exit(1)
