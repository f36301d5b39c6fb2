"""What a party is called. These are a player's own words, in which no word of the rules means anything."""

import re

from processor.reading import limits, values
from processor.reading.errors import NearMiss, Unclear, shown

_CALLED = r"(?i)\b(?:called|entitled|titled)\b[ :]*"
_QUOTED = re.compile(rf"""{_CALLED}(?:["“”„«]([^"“”„«»]*)["“”»]|['‘]([^"“”„«»]+)['’](?!\w))""")
_BARE = re.compile(rf"{_CALLED}([^,;.]*?)(?=[,;.]| and (?:treat|carouse|gamble|no ladies)\b|$)")
_MAY_BE_AN_ORDER = re.compile(r"""(?i)["“”„«»]|\b(?:and|at|for|with|no|treat|carouse|gamble)\b""")


def outside_titles(text: str) -> str:
    """Text of the same length, with each quoted title blanked out."""
    return _QUOTED.sub(lambda found: "x" * len(found[0]), text)


def has_an_open_title(text: str) -> bool:
    return bool(re.search(rf'{_CALLED}["“„«][^"“”»]*$', text))


def title_in(text: str) -> tuple[str, str]:
    """The party's title, if it has one, and the rest of the text."""
    if found := _QUOTED.search(text):
        title = found[1] or found[2] or ""
    elif not (found := _BARE.search(text)):
        return "", text
    elif _MAY_BE_AN_ORDER.search(title := found[1]) or not title:
        raise NearMiss(
            f"In {shown(text)}, it is not clear where the name of the party ends. "
            'Put it in quotation marks, like called "The May Ball".'
        )
    try:
        return values.phrase(title, limits.NAME), f"{text[: found.start()]}, {text[found.end() :]}"
    except Unclear as unclear:
        raise NearMiss(str(unclear)) from None
