"""Making a message."""

import re
from datetime import UTC, datetime
from email import policy
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import format_datetime

from msgspec import Struct

OWN_ID = re.compile(r"([0-9a-f]{24})\.tenpaces@")
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,200}>")
# Seven-bit, so that the bytes suit any server as they are.
_POLICY = policy.SMTP.clone(cte_type="7bit")


class Correspondent(Struct, frozen=True):
    name: str
    address: str


def _header_text(text: str) -> str:
    """One line that a mail program will not decode any further."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).replace("=?", "= ?").split())


def _address(who: Correspondent) -> Address:
    user, _, domain = who.address.rpartition("@")
    return Address(_header_text(who.name), user, domain)


def compose(
    sender: Correspondent,
    recipient: Correspondent,
    subject: str,
    text: str,
    html: str | None,
    token: str,
    in_reply_to: str = "",
) -> bytes:
    """The same `token` gives the same Message-ID, so that a message sent twice is shown once."""
    message = EmailMessage(_POLICY)
    message["From"], message["To"] = _address(sender), _address(recipient)
    message["Subject"] = _header_text(subject)
    message["Date"] = format_datetime(datetime.now(UTC))
    message["Message-ID"] = f"<{token}.tenpaces@{sender.address.rpartition('@')[2]}>"
    # These two keep out-of-office programs, and our own `fetch`, from answering.
    message["Auto-Submitted"] = "auto-replied" if in_reply_to else "auto-generated"
    message["X-Auto-Response-Suppress"] = "OOF, AutoReply"
    if _MESSAGE_ID.fullmatch(in_reply_to) and "=?" not in in_reply_to:
        message["In-Reply-To"] = message["References"] = in_reply_to
    message.set_content(text, cte="quoted-printable")
    if html:
        message.add_alternative(html, subtype="html", cte="quoted-printable")
    return message.as_bytes()
