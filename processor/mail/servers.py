"""A mail server, the password for it, and what can go wrong with either."""

import os
import re
import socket
import ssl
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from processor.problems import Refusal, Remedy

PASSWORD_VARIABLE = "TENPACES_MAIL_PASSWORD"
TIMEOUT = 60
_KEYRING_SERVICE = "tenpaces"
_NO_PASSWORDS = re.compile(r"basic ?auth\w* ?(is )?(disabled|blocked)", re.IGNORECASE)
_SECURITY = 'Check that "security" suits the port: tls for 465 and 993, starttls for 587 and 143.'


class Server(Struct, frozen=True):
    host: str
    port: int
    security: Literal["tls", "starttls", "none"]
    user: str | None

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


class MailTrouble(Refusal):
    """The server cannot be used just now. If it is `lasting`, trying again soon will not help."""

    def __init__(self, message: str, lasting: bool = False, remedies: Iterable[Remedy] = ()) -> None:
        super().__init__(message, remedies=remedies)
        self.lasting = lasting


def system_trust() -> ssl.SSLContext:
    """The system's own certificates, since python.org's Python for macOS starts with none."""
    import truststore

    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_default_certs()  # so that SSL_CERT_FILE counts on every system
    return context


def _from_keyring(user: str) -> str:
    import keyring  # slow to import

    try:
        password = keyring.get_password(_KEYRING_SERVICE, user)
    except Exception:  # each system's keyring fails in its own way, and a headless machine has none
        password = None
    if not password:
        raise MailTrouble(
            f"There is no password for {user}. Set {PASSWORD_VARIABLE}, or keep one in the keyring.",
            lasting=True,
            remedies=[Remedy("mail login")],
        )
    return password


def password_for(user: str) -> str:
    password = os.environ.get(PASSWORD_VARIABLE) or _from_keyring(user)
    password = password.replace("\xa0", " ")  # what a space becomes when it is copied from a web page
    if not (password + user).isascii():
        raise MailTrouble(
            f"The user or the password for {user} has a letter that is not plain ASCII, "
            "which cannot be sent. Use an app password.",
            lasting=True,
        )
    return password


def keep_password(user: str, password: str) -> None:
    import keyring

    try:
        keyring.set_password(_KEYRING_SERVICE, user, password)
    except Exception:
        raise MailTrouble(
            f"This machine has no keyring that can be used. Set the variable {PASSWORD_VARIABLE} instead."
        ) from None


def needs_oauth(server: Server) -> MailTrouble:
    return MailTrouble(
        f"{server} takes only an OAuth login, as Outlook.com does, and Ten Paces can give only a password. "
        "Give the campaign a mailbox that has app passwords, such as Gmail or Fastmail.",
        lasting=True,
    )


def login_refused(server: Server, said: str) -> MailTrouble:
    if _NO_PASSWORDS.search(said):
        return needs_oauth(server)
    # The variable is read first, so a new password in the keyring would change nothing.
    in_variable = bool(os.environ.get(PASSWORD_VARIABLE))
    where = PASSWORD_VARIABLE if in_variable else "the keyring"
    return MailTrouble(
        f"{server} refused the login for {server.user} ({said}). "
        f"Gmail and Fastmail need an app password, not your usual one. Put it in {where}.",
        lasting=True,
        remedies=[] if in_variable else [Remedy("mail login")],
    )


def not_offered(server: Server, what: str) -> MailTrouble:
    return MailTrouble(f"{server} does not offer {what}, so no password was sent. {_SECURITY}", lasting=True)


def unreachable(server: Server, error: Exception) -> MailTrouble:
    if isinstance(error, ssl.SSLCertVerificationError):
        return MailTrouble(
            f"The certificate of {server} cannot be trusted ({error.verify_message}), "
            "so nothing was sent to it. Check the host name in campaign.yaml.",
            lasting=True,
        )
    if isinstance(error, ssl.SSLError):
        remedy = _SECURITY
    elif isinstance(error, socket.gaierror):
        remedy = "Check the host name in campaign.yaml, and that this machine is online."
    else:
        remedy = "Try again later. If it goes on, check the host, port and security in campaign.yaml."
    return MailTrouble(f"The connection to {server} failed ({error}). {remedy}")
