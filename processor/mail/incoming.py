"""A message that came in: who sent it, whether a person did, and its texts."""

import hashlib
import re
from collections.abc import Iterator
from datetime import datetime
from email import message_from_bytes
from email.header import decode_header, make_header
from email.message import Message
from email.utils import getaddresses

from msgspec import Struct

from processor.mail.outgoing import OWN_ID
from processor.mail.texts import bytes_of, charsets_of, text_of

MOST_BYTES = 25_000_000
_MOST_PARTS = 100
_ORDER_FILES = (".yaml", ".yml", ".txt")
_ROBOTS = re.compile(r"(mailer-daemon|postmaster|no-?reply|do-?not-?reply)@")
_AUTOMATIC_SUBJECT = re.compile(
    r"(automatic reply|auto-?reply|out of (the )?office|réponse automatique)\b", re.I
)
_AUTOMATIC_HEADERS = ("List-Id", "List-Unsubscribe", "List-Post", "X-Autoreply", "X-Autorespond")


class Arrival(Struct):
    """`received` is in UTC. Of a message that is `too_big`, only the start is here."""

    data: bytes
    received: datetime
    too_big: bool = False


class Bounce(Struct):
    recipient: str
    tokens: list[str]  # of our own messages that it names


class Attachment(Struct):
    data: bytes
    charsets: list[str]


class Incoming(Struct):
    digest: str
    sender: str = ""
    subject: str = ""
    message_id: str = ""
    automatic: bool = False
    ours: bool = False
    bounce: Bounce | None = None
    attachments: list[Attachment] = []
    plain: list[str] = []
    html: list[str] = []
    trouble: str = ""


def open_message(arrival: Arrival) -> Incoming:
    try:
        return _opened(arrival)
    except Exception:  # the email package raises all sorts on malformed mail, which must not stop the rest
        return Incoming(
            hashlib.sha256(arrival.data).hexdigest(), trouble="it is not a message that can be read"
        )


def _opened(arrival: Arrival) -> Incoming:
    message = message_from_bytes(arrival.data.removeprefix(b"\xef\xbb\xbf"))
    senders = getaddresses([str(value)[:1000] for value in message.get_all("From", [])])
    addresses = {address.lower() for _, address in senders if "@" in address}
    incoming = Incoming("", addresses.pop() if len(addresses) == 1 else "", _subject(message))
    incoming.message_id = _header(message, "Message-ID")
    incoming.ours = bool(OWN_ID.search(incoming.message_id))
    incoming.bounce = _bounce(message, incoming.sender, arrival.data)
    incoming.automatic = _is_automatic(message, incoming)
    if arrival.too_big:
        incoming.trouble = f"it is larger than the limit of {MOST_BYTES // 1_000_000} MB"
    else:
        _gather_texts(message, incoming)
    # Not of the raw bytes: two copies of one message differ in their routing headers and line ends.
    said = [incoming.message_id, incoming.sender, incoming.subject, _header(message, "Date")]
    bodies = (text.encode(errors="replace") for text in (*incoming.plain, *incoming.html))
    texts = [
        text.replace(b"\r", b"").strip() for text in (*(it.data for it in incoming.attachments), *bodies)
    ]
    incoming.digest = hashlib.sha256(b"\0".join([ascii(said).encode(), *texts])).hexdigest()
    return incoming


def _header(message: Message, name: str) -> str:
    return " ".join(str(message.get(name, ""))[:1000].split())


def _subject(message: Message) -> str:
    raw = next((value for name, value in message.raw_items() if name.lower() == "subject"), "")
    # Some programs write UTF-8 in a header without saying so.
    written = " ".join(raw[:1000].encode(errors="surrogateescape").decode(errors="replace").split())
    try:
        return str(make_header(decode_header(written)))
    except Exception:  # a bad charset or encoding in the subject is no reason to lose the orders
        return written


def _is_automatic(message: Message, incoming: Incoming) -> bool:
    return bool(
        _header(message, "Auto-Submitted").lower() not in ("", "no")
        or _header(message, "Precedence").lower() in ("bulk", "junk", "list", "auto_reply")
        or _header(message, "Return-Path") == "<>"
        or any(name in message for name in _AUTOMATIC_HEADERS)
        or message.get_content_type() == "multipart/report"
        or _ROBOTS.match(incoming.sender)
        or _AUTOMATIC_SUBJECT.match(incoming.subject)
    )


def _bounce(message: Message, sender: str, data: bytes) -> Bounce | None:
    report = str(message.get_param("report-type", "")).lower() == "delivery-status"
    if not (report or sender.startswith(("mailer-daemon@", "postmaster@"))):
        return None
    text = data[:200_000].decode("ascii", errors="replace")
    action = re.search(r"^Action: *(\w+)", text, re.I | re.M)
    if action and action[1].lower() != "failed":
        return None  # only delayed, or a receipt
    failed = re.search(
        r"^(?:Final-Recipient:[^;\n]*;|X-Failed-Recipients:) *<?([^\s>]{1,200})", text, re.I | re.M
    )
    return Bounce(failed[1].lower() if failed else "", OWN_ID.findall(text)[:20])


def _own_parts(part: Message) -> Iterator[Message]:
    """Every part but those of a forwarded message, which is a quote."""
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        for inner in part.get_payload():
            if isinstance(inner, Message):
                yield from _own_parts(inner)
    elif not part.is_multipart():
        yield part


def _gather_texts(message: Message, incoming: Incoming) -> None:
    for part, _ in zip(_own_parts(message), range(_MOST_PARTS), strict=False):
        name, kind = (part.get_filename() or "").lower().rstrip("?="), part.get_content_type()
        if name or part.get_content_disposition() == "attachment":
            if name.endswith(_ORDER_FILES) or kind == "text/plain" or "yaml" in kind:
                incoming.attachments.append(Attachment(bytes_of(part), charsets_of(part)))
        elif kind in ("text/plain", "text/html"):
            (incoming.plain if kind == "text/plain" else incoming.html).append(text_of(part))
