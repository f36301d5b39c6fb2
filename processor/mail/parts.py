"""A message's body, in each form that it came in, and its attachments."""

import re
from email.message import Message
from itertools import islice

from msgspec import Struct

from processor.mail.texts import bytes_of, charsets_of, header_text, text_of

_MOST_PARTS = 100
_ORDER_FILES = (".yaml", ".yml", ".txt")
# Exchange turns whatever text follows a picture into an attachment with such a name.
_REST_OF_THE_BODY = re.compile(r"att\d{5}\.(txt|html?)")


class Piece(Struct, frozen=True):
    text: str
    is_html: bool


class Attachment(Struct):
    name: str
    data: bytes
    charsets: list[str]


class Parts(Struct):
    """A picture can split a body into pieces. Of a piece with two forms, `plain` and `rich` have one each."""

    plain: list[Piece] = []
    rich: list[Piece] = []
    attachments: list[Attachment] = []


def parts_of(part: Message) -> Parts:
    """A forwarded message is a quote, and has none."""
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        inner = [parts_of(it) for it in islice(part.get_payload(), _MOST_PARTS) if isinstance(it, Message)]
        whole = Parts(attachments=[it for each in inner for it in each.attachments][:_MOST_PARTS])
        if part.get_content_subtype() == "alternative":
            forms = sorted((it for it in inner if it.plain), key=lambda it: it.plain[0].is_html)
            whole.plain, whole.rich = (forms[0].plain, forms[-1].rich) if forms else ([], [])
        else:
            whole.plain = [piece for it in inner for piece in it.plain][:_MOST_PARTS]
            whole.rich = [piece for it in inner for piece in it.rich][:_MOST_PARTS]
        return whole
    if part.is_multipart():
        return Parts()
    name, kind = header_text(part.get_filename() or ""), part.get_content_type()
    attached = name or part.get_content_disposition() == "attachment"
    if kind in ("text/plain", "text/html") and (not attached or _REST_OF_THE_BODY.fullmatch(name.lower())):
        piece = Piece(text_of(part), kind == "text/html")
        return Parts([piece], [piece])
    if attached and (name.lower().endswith(_ORDER_FILES) or kind == "text/plain" or "yaml" in kind):
        return Parts(attachments=[Attachment(name, bytes_of(part), charsets_of(part))])
    return Parts()
