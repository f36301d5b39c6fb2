"""A message that came in: who sent it, whether a person did, and its texts."""

import hashlib
from datetime import UTC, datetime
from email import message_from_bytes
from email.parser import BytesHeaderParser
from email.utils import getaddresses, parsedate_to_datetime

from msgspec import Struct, field

from processor.mail.outgoing import OWN_ID
from processor.mail.parts import Parts, parts_of
from processor.mail.robots import Bounce, bounce_in, is_automatic, sounds_automatic
from processor.mail.texts import header_of, header_text

MOST_BYTES = 25_000_000
_MOST_LINES = 500_000  # more than the largest message has when it is all attachments
HEADER_BYTES = 64 * 1024


class Arrival(Struct):
    """`received` is in UTC. Of a message that is `too_big`, only the start is here."""

    data: bytes
    received: datetime
    too_big: bool = False


class Incoming(Struct):
    digest: str
    sender: str = ""
    subject: str = ""
    message_id: str = ""
    automatic: bool = False
    sounds_automatic: bool = False
    ours: bool = False
    bounce: Bounce | None = None
    parts: Parts = field(default_factory=Parts)
    trouble: str = ""
    sender_name: str = ""


def open_message(arrival: Arrival) -> Incoming:
    try:
        return _opened(arrival)
    except Exception:  # the email package raises all sorts on malformed mail, which must not stop the rest
        return Incoming(
            hashlib.sha256(arrival.data).hexdigest(), trouble="it is not a message that can be read"
        )


def _opened(arrival: Arrival) -> Incoming:
    too_long = max(map(arrival.data.count, (b"\n", b"\r"))) > _MOST_LINES  # to parse them would be slow
    data = arrival.data[:HEADER_BYTES] if too_long or arrival.too_big else arrival.data
    message = message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"))
    senders = getaddresses([str(value)[:1000] for value in message.get_all("From", [])])
    addresses = {address.lower() for _, address in senders if "@" in address}
    subject = header_text(
        next((value for name, value in message.raw_items() if name.lower() == "subject"), "")
    )
    sender = addresses.pop() if len(addresses) == 1 else ""
    incoming = Incoming("", sender, subject, header_of(message, "Message-ID"))
    incoming.sender_name = header_text(senders[0][0]) if sender else ""
    incoming.ours = bool(OWN_ID.search(incoming.message_id))
    incoming.automatic, incoming.sounds_automatic = (
        is_automatic(message, sender, subject),
        sounds_automatic(subject),
    )
    if arrival.too_big:
        incoming.trouble = f"it is larger than the limit of {MOST_BYTES // 1_000_000} MB"
    elif too_long:
        incoming.trouble = f"it has more than the limit of {_MOST_LINES:,} lines"
    else:
        incoming.parts = parts_of(message)
    said = "\n".join(piece.text for piece in incoming.parts.plain[:1])
    incoming.bounce = bounce_in(message, sender, subject, data, said)
    incoming.digest = _digest(incoming, header_of(message, "Date"))
    return incoming


def _digest(incoming: Incoming, date: str) -> str:
    """Not of the raw bytes: two copies of one message differ in their routing headers and line ends."""
    parts, said = incoming.parts, [incoming.message_id, incoming.sender, incoming.subject, date]
    pieces = (*(it for it in parts.plain if not it.is_html), *(it for it in parts.rich if it.is_html))
    texts = (*(it.data for it in parts.attachments), *(it.text.encode(errors="replace") for it in pieces))
    return hashlib.sha256(
        b"\0".join([ascii(said).encode(), *(text.replace(b"\r", b"").strip() for text in texts)])
    ).hexdigest()


def time_in(data: bytes, header: str) -> datetime | None:
    value = str(BytesHeaderParser().parsebytes(data[:HEADER_BYTES]).get(header, ""))
    try:
        moment = parsedate_to_datetime(value.rpartition(";")[2].strip())
        return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment
    except (ValueError, OverflowError):
        return None
