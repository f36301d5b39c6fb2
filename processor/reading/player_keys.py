"""Players' keys, however they are typed and wherever they stray."""

import re
from collections.abc import Container

from processor.game.names import fold

_KEY_SHAPED = re.compile(r"(?<![^\W_])(?=([^\W_]{4}[\W_]{0,3}[^\W_]{4}))")
_KEY_LINE = re.compile(r"^([^\w\n]{0,40}key[^\w\n]{0,3}:).*", re.IGNORECASE | re.MULTILINE)


def bare_key(text: str) -> str:
    return fold(text).replace(" ", "").upper()


def keys_in(text: str, keys: Container[str]) -> list[str]:
    """Each of the bare `keys` that the text holds, as it is typed there."""
    return [typed for typed in _KEY_SHAPED.findall(text) if bare_key(typed) in keys]


def without_keys(text: str, keys: Container[str]) -> str:
    text = _KEY_LINE.sub(r"\1", text)
    for typed in set(keys_in(text, keys)):
        text = text.replace(typed, "[key]")
    return text
