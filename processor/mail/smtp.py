"""Sending by SMTP, and telling a failure of one message from a failure of them all."""

import re
import smtplib
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeAlias

from processor.mail.servers import (
    TIMEOUT,
    MailTrouble,
    Server,
    login_refused,
    not_offered,
    password_for,
    unreachable,
)

Deliver: TypeAlias = Callable[[str, str, bytes], None]

_CLOSING = 421
_NEEDS_LOGIN = (530, 534, 535)
_OVER_QUOTA = re.compile(r"5\d\d 5\.4\.5\b")


class Undelivered(Exception):
    """One message was not taken. Others may be."""

    def __init__(self, said: str, for_good: bool) -> None:
        super().__init__(said)
        self.for_good = for_good


@contextmanager
def connected(server: Server) -> Iterator[Deliver]:
    """Gives a function of sender, recipient and message."""
    password = password_for(server.user) if server.user else ""
    trust = ssl.create_default_context()  # without this, smtplib accepts any certificate
    # Named here, or smtplib would look up this machine's name, which can take many seconds.
    client = "[127.0.0.1]"
    try:
        if server.security == "tls":
            smtp: smtplib.SMTP = smtplib.SMTP_SSL(
                server.host, server.port, client, timeout=TIMEOUT, context=trust
            )
        else:
            smtp = smtplib.SMTP(server.host, server.port, client, TIMEOUT)
    except OSError as error:
        raise unreachable(server, error) from error
    try:
        _introduce(smtp, server, trust, password)
        yield partial(_deliver, smtp, server)
    finally:
        with suppress(OSError):
            smtp.quit()
        smtp.close()


def _introduce(smtp: smtplib.SMTP, server: Server, trust: ssl.SSLContext, password: str) -> None:
    try:
        if server.security == "starttls":
            smtp.starttls(context=trust)
        if server.user:
            smtp.login(server.user, password)
    except smtplib.SMTPAuthenticationError as error:
        if error.smtp_code < 500:
            raise unreachable(server, error) from error
        raise login_refused(server, _said(error.smtp_code, error.smtp_error)) from error
    except smtplib.SMTPNotSupportedError as error:
        secure = isinstance(smtp.sock, ssl.SSLSocket) or server.security == "none"
        raise not_offered(server, "a login" if secure else "STARTTLS") from error
    except OSError as error:
        raise unreachable(server, error) from error


def _deliver(smtp: smtplib.SMTP, server: Server, sender: str, recipient: str, message: bytes) -> None:
    try:
        smtp.sendmail(sender, [recipient], message)
    except smtplib.SMTPRecipientsRefused as error:
        raise _failure(server, *error.recipients[recipient]) from error
    except smtplib.SMTPResponseException as error:
        of_sender = isinstance(error, smtplib.SMTPSenderRefused) and error.smtp_code != 552  # 552: too big
        raise _failure(server, error.smtp_code, error.smtp_error, of_sender) from error
    except OSError as error:
        raise unreachable(server, error) from error


def _failure(server: Server, code: int, text: bytes | str, of_sender: bool = False) -> Exception:
    said = _said(code, text)
    if _OVER_QUOTA.match(said):
        return MailTrouble(
            f"The account has reached its daily sending quota ({said}). The rest of the mail is kept, "
            "and can go within 24 hours.",
            lasting=True,
        )
    if code in _NEEDS_LOGIN or (of_sender and code >= 500):
        return MailTrouble(
            f"{server} will not take mail from this sender ({said}). "
            'Check "from" and "user" in campaign.yaml.',
            lasting=True,
        )
    if code == _CLOSING or code < 400:
        return MailTrouble(
            f"{server} closed the connection ({said}). The rest of the mail is kept; try again."
        )
    return Undelivered(said, for_good=code >= 500)


def _said(code: int, text: bytes | str) -> str:
    words = text.decode(errors="replace") if isinstance(text, bytes) else text
    return f"{code} {' '.join(words.split())}"[:300]
