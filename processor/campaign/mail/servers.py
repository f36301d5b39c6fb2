"""The campaign's mail servers, from its settings."""

from msgspec import Struct

from processor.campaign.folder.paths import Folder
from processor.mail import smtp
from processor.mail.outgoing import Correspondent
from processor.mail.servers import Server, keep_password
from processor.problems import Refusal

_PORTS = {
    "smtp": {"tls": 465, "starttls": 587, "none": 25},
    "imap": {"tls": 993, "starttls": 143, "none": 143},
}
_NO_ADDRESS = "gm@tenpaces.invalid"


def server_for(folder: Folder, protocol: str) -> Server | None:
    mail = folder.settings.mail
    if not (given := mail.smtp if protocol == "smtp" else mail.imap):
        return None
    ports = _PORTS[protocol]
    security = given.security or ("starttls" if given.port == ports["starttls"] else "tls")
    return Server(given.host, given.port or ports[security], security, mail.user)


def own_address(folder: Folder) -> str | None:
    mail = folder.settings.mail
    return mail.sender.address if mail.sender else mail.user if mail.user and "@" in mail.user else None


def sender_of(folder: Folder) -> Correspondent:
    mail, address = folder.settings.mail, own_address(folder)
    if mail.smtp and not address:
        raise Refusal('campaign.yaml has an SMTP server but no sender. Add "from" under "mail".')
    return Correspondent((mail.sender and mail.sender.name) or folder.settings.name, address or _NO_ADDRESS)


def user_of(folder: Folder) -> str:
    if not (user := folder.settings.mail.user):
        raise Refusal('No login is needed, since campaign.yaml has no "user" under "mail". Add one first.')
    return user


def log_in(folder: Folder, password: str) -> None:
    if not password.strip():
        raise Refusal("No password was given. Give the app password.")
    keep_password(user_of(folder), password.strip())


class Tried(Struct):
    protocol: str
    server: Server | None
    trouble: Refusal | None = None


def try_servers(folder: Folder) -> list[Tried]:
    """No mail is sent or read."""
    from processor.mail import imap  # slow to import

    mail = folder.settings.mail
    results = [Tried(protocol, server_for(folder, protocol)) for protocol in ("smtp", "imap")]
    for tried in results:
        try:
            if not tried.server:
                raise Refusal(f'not set. Add "{tried.protocol}" under "mail" in campaign.yaml.')
            with (
                imap.opened(tried.server, mail.imap.folder)
                if tried.protocol == "imap" and mail.imap
                else smtp.connected(tried.server)
            ):
                sender_of(folder)
        except Refusal as trouble:
            tried.trouble = trouble
    return results
