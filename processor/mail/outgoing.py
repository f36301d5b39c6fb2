"""Making a message."""

import re
from datetime import UTC, datetime
from email import policy
from email.message import EmailMessage
from email.utils import format_datetime, formataddr

from msgspec import Struct

OWN_ID = re.compile(r"([0-9a-f]{24})\.tenpaces@")
_LONGEST_NAME = 60
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,200}>")
# Seven-bit, so that the bytes suit any server as they are. A header that is set raw is left as it is.
_POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")


class Correspondent(Struct, frozen=True):
    name: str
    address: str


def _header_text(text: str) -> str:
    """One line that a mail program will not decode any further."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).replace("=?", "= ?").split())


def _mailbox(who: Correspondent) -> str:
    """The policy's own folding can drop a long name's quotes, and a comma in it then makes two addresses."""
    name = _header_text(who.name)[:_LONGEST_NAME].strip()
    return formataddr((name, who.address))


def compose(
    sender: Correspondent,
    recipient: Correspondent,
    subject: str,
    text: str,
    html: str | None,
    token: str,
    now: datetime,
    in_reply_to: str = "",
) -> bytes:
    """The same `token` gives the same Message-ID, so that a message sent twice is shown once.

    `now` is in UTC.
    """
    message = EmailMessage(_POLICY)
    message.set_raw("From", _mailbox(sender))
    message.set_raw("To", _mailbox(recipient))
    message["Subject"] = _header_text(subject)
    message["Date"] = format_datetime(now.replace(tzinfo=UTC))
    message["Message-ID"] = f"<{token}.tenpaces@{sender.address.rpartition('@')[2]}>"
    # These two keep out-of-office programs, and our own `fetch`, from answering.
    message["Auto-Submitted"] = "auto-replied" if in_reply_to else "auto-generated"
    message["X-Auto-Response-Suppress"] = "OOF, AutoReply"
    if _MESSAGE_ID.fullmatch(in_reply_to) and "=?" not in in_reply_to:
        # Raw, or a long one would be encoded, and the answer would fall out of its thread.
        message.set_raw("In-Reply-To", in_reply_to)
        message.set_raw("References", in_reply_to)
    message.set_content(text, cte="quoted-printable")
    if html:
        message.add_alternative(html, subtype="html", cte="quoted-printable")
    return message.as_string().encode("ascii")  # several times as quick as `as_bytes`


def as_a_draft(message: bytes) -> bytes:
    """Outlook opens such a file ready to send, and not as mail that has come."""
    return b"X-Unsent: 1\r\n" + message
