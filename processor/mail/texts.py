"""The text of one part of a message, as its writer saw it."""

import codecs
import re
from contextlib import suppress
from email.message import Message

_BOMS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# These labels are often untrue, so their text is left for the reader to try as UTF-8 and then cp1252.
_VAGUE_CHARSETS = ("us-ascii", "ascii", "iso-8859-1", "latin1", "latin-1")


def text_of(part: Message) -> bytes:
    data = part.get_payload(decode=True)
    if not isinstance(data, bytes):
        return b""
    charset = part.get_content_charset()
    if charset and charset not in _VAGUE_CHARSETS and not data.startswith(_BOMS):
        with suppress(LookupError, ValueError):
            data = data.decode(charset).encode()
    if str(part.get_param("format", "")).lower() == "flowed":
        return _unflowed(data, str(part.get_param("delsp", "")).lower() == "yes")
    return data


def _unflowed(data: bytes, delete_space: bool) -> bytes:
    """Join the lines that the sender's program broke (RFC 3676)."""
    lines: list[list[bytes]] = []
    open_depth = None
    for line in data.splitlines():
        depth = len(line) - len(line.lstrip(b">"))
        text = line[depth:].removeprefix(b" ")
        flows = text.endswith(b" ") and text != b"-- " and bool(text.strip())
        # A phone leaves a space after a word that it completes. That must not swallow the next order.
        if open_depth != depth or text == b"-- " or re.match(rb" *(- +)?[A-Za-z][A-Za-z 1-4]{0,20}:|#", text):
            lines.append([b">" * depth + b" " * bool(depth)])
        lines[-1].append(text[:-1] if flows and delete_space else text)
        open_depth = depth if flows else None
    return b"\n".join(b"".join(pieces) for pieces in lines)
