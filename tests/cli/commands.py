import click

from processor.cli import main


def every_command(group=main, within=""):
    """Each command by its full name, such as "roster import"."""
    found = {}
    for name, command in group.commands.items():
        found[within + name] = command
        if isinstance(command, click.Group):
            found |= every_command(command, f"{within}{name} ")
    return found
