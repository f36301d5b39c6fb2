"""The text of one part of a message, as its writer saw it."""

import re
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message

import webencodings

from processor.decoding import as_text

_WORD = r"=\?[!->@-~]+\?[bq]\?[ ->@-~]*\?="
_ENCODED_WORDS = re.compile(rf"{_WORD}(?:\s*{_WORD})*", re.IGNORECASE)


def bytes_of(part: Message) -> bytes:
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""


def charsets_of(part: Message) -> list[str]:
    label = part.get_content_charset()
    if not label and part.get_content_type() == "text/html":
        from bs4.dammit import EncodingDetector  # slow to import

        label = EncodingDetector.find_declared_encoding(bytes_of(part), is_html=True)
    return _charsets(label)


def _charsets(label: str | None) -> list[str]:
    """What the label means, unless that is ASCII or Latin-1, which programs also say of UTF-8."""
    known = webencodings.lookup(label or "us-ascii")
    name: str = known.codec_info.name if known and known.name != "replacement" else label or ""
    return [] if name == "cp1252" else ["gb18030" if name == "gbk" else name]


def header_text(written: str) -> str:
    """Without its encoded words. Some programs write UTF-8 in a header without saying so."""
    plain = as_text(written[:1000].encode(errors="surrogateescape"))
    return " ".join(_ENCODED_WORDS.sub(_decoded, plain).split())


def _decoded(words: re.Match[str]) -> str:
    try:
        pieces = decode_header(words[0])
    except HeaderParseError:
        return words[0]
    return "".join(
        as_text(data, *_charsets(label)) if isinstance(data, bytes) else data for data, label in pieces
    )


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


def header_of(message: Message, name: str) -> str:
    return " ".join(str(message.get(name, ""))[:1000].split())
