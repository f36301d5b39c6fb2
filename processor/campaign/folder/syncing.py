"""What sync services and other programs leave in a campaign's folder."""

import re
from pathlib import Path

from processor.campaign.folder.files import DATABASE, SETTINGS
from processor.problems import Refusal

_PLACEHOLDER = re.compile(r"\.(.+)\.icloud")
# Locks and scraps of Office, LibreOffice, Explorer, the Finder and our own. Windows lets nobody read some.
_LITTER = re.compile(r"~\$.*|~.*\.tmp|\.~lock\..*|thumbs\.db|desktop\.ini|\.ds_store|\..*\.part", re.I)
# Each service adds words of its own, in the GM's language, and OneDrive adds only the machine's name.
_COPY = re.compile(r"campaign(?:[\W_].*\.(db|yaml)|\.(db|yaml)(?: \(.*\)|.*conflict.*))", re.I)

IN_ICLOUD = (
    "is in iCloud, and not on this machine. In the Finder, choose Download Now for it, "
    "or Keep Downloaded for the campaign's folder."
)


def is_litter(name: str) -> bool:
    return bool(_LITTER.fullmatch(name))


def stands_for(name: str) -> str | None:
    """The name of the file that iCloud took away, if this is the placeholder that it left."""
    found = _PLACEHOLDER.fullmatch(name)
    return found[1] if found else None


def is_in_icloud(path: Path) -> bool:
    return path.with_name(f".{path.name}.icloud").exists() and not path.exists()


def refuse_if_in_icloud(*paths: Path) -> None:
    for path in filter(is_in_icloud, paths):
        raise Refusal(f"{path.name} {IN_ICLOUD}")


def conflicted_copies(root: Path) -> dict[Path, str]:
    """Each, with the name of the file that it is a copy of."""
    found = ((path, _COPY.fullmatch(stands_for(path.name) or path.name)) for path in sorted(root.iterdir()))
    return {path: DATABASE if (it[1] or it[2]).lower() == "db" else SETTINGS for path, it in found if it}
