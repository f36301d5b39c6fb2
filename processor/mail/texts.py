"""The text of one part of a message, as its writer saw it."""

import re
from email.message import Message

import webencodings

from processor.decoding import as_text


def bytes_of(part: Message) -> bytes:
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""


def charsets_of(part: Message) -> list[str]:
    """What it says it is in, unless that is ASCII or Latin-1, which programs also say of UTF-8."""
    label = part.get_content_charset() or "us-ascii"
    known = webencodings.lookup(label)
    name: str = known.codec_info.name if known and known.name != "replacement" else label
    return [] if name == "cp1252" else [name]


def text_of(part: Message) -> str:
    text = as_text(bytes_of(part), *charsets_of(part))
    if str(part.get_param("format", "")).lower() == "flowed":
        return _unflowed(text, str(part.get_param("delsp", "")).lower() == "yes")
    return text


def _unflowed(flowed: str, delete_space: bool) -> str:
    """Join the lines that the sender's program broke (RFC 3676)."""
    lines: list[list[str]] = []
    open_depth = None
    for line in re.split(r"\r?\n", flowed):
        depth = len(line) - len(line.lstrip(">"))
        text = line[depth:].removeprefix(" ")
        flows = text.endswith(" ") and text != "-- " and bool(text.strip())
        # A phone leaves a space after a word that it completes. That must not swallow the next order.
        if open_depth != depth or text == "-- " or re.match(r" *(- +)?[A-Za-z][A-Za-z 1-4]{0,20}:|#", text):
            lines.append([">" * depth + " " * bool(depth)])
        lines[-1].append(text[:-1] if flows and delete_space else text)
        open_depth = depth if flows else None
    return "\n".join("".join(pieces) for pieces in lines)
