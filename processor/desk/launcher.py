"""Opening the desk with no console, from an icon or a shortcut."""

import sys
import webbrowser
from pathlib import Path

from processor.campaign.open import has_a_campaign
from processor.desk.server import Desk


def folder_to_open(arguments: list[str]) -> Path:
    """The one named or dropped on it, or else this one if it is a campaign's, or else one in his home."""
    if arguments:
        return Path(arguments[0])
    return Path.cwd() if has_a_campaign(Path.cwd()) else Path.home() / "Ten Paces"


def main() -> None:
    with Desk(folder_to_open(sys.argv[1:])) as desk:
        webbrowser.open(desk.address)
        desk.stay_open()
