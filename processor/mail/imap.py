"""Reading a mailbox by IMAP. Nothing in it is changed, not even a seen flag."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from processor.mail.incoming import MOST_BYTES, Arrival
from processor.mail.servers import (
    TIMEOUT,
    MailTrouble,
    Server,
    login_refused,
    not_offered,
    password_for,
    unreachable,
)


@contextmanager
def _explained(server: Server) -> Iterator[None]:
    try:
        yield
    except (OSError, IMAPClientError) as error:
        raise unreachable(server, error) from error


class Mailbox:
    def __init__(self, client: Any, server: Server, folder: str) -> None:
        self._client, self._server = client, server
        with _explained(server):
            if not client.folder_exists(folder):
                raise MailTrouble(
                    f'{server} has no folder "{folder}". Correct it in campaign.yaml.', lasting=True
                )
            self.uidvalidity: int = client.select_folder(folder, readonly=True)[b"UIDVALIDITY"]

    def after(self, last_uid: int, since: datetime) -> Iterator[tuple[int, Arrival]]:
        """Each later message that reached the server at `since`, in UTC, or after."""
        with _explained(self._server):
            # SINCE counts whole days in the server's own time zone, so ask for a day more.
            day = (since - timedelta(days=1)).date()
            found = self._client.search(["UID", f"{last_uid + 1}:*", "SINCE", day])
        # "n:*" always includes the newest message, even when its UID is below n.
        for uid in sorted(uid for uid in found if uid > last_uid):
            with _explained(self._server):
                arrival = self._fetch(uid, since)
            if arrival:
                yield uid, arrival

    def _fetch(self, uid: int, since: datetime) -> Arrival | None:
        facts = self._client.fetch([uid], ["INTERNALDATE", "RFC822.SIZE"]).get(uid)
        if not facts:
            return None  # deleted since the search
        received = facts[b"INTERNALDATE"].astimezone(UTC).replace(tzinfo=None)
        if received < since:
            return None
        too_big = facts[b"RFC822.SIZE"] > MOST_BYTES
        part = "[HEADER]" if too_big else "[]"
        data = self._client.fetch([uid], [f"BODY.PEEK{part}"]).get(uid, {}).get(f"BODY{part}".encode())
        return Arrival(data or b"", received, too_big)


@contextmanager
def opened(server: Server, folder: str) -> Iterator[Mailbox]:
    password = password_for(server.user) if server.user else ""
    trust = ssl.create_default_context()
    with _explained(server):
        client = IMAPClient(
            server.host, server.port, ssl=server.security == "tls", ssl_context=trust, timeout=TIMEOUT
        )
    try:
        with _explained(server):
            client.normalise_times = False
            if server.security == "starttls":
                if not client.has_capability("STARTTLS"):
                    raise not_offered(server, "STARTTLS")
                client.starttls(trust)
            if server.user:
                _log_in(client, server, password)
        yield Mailbox(client, server, folder)
    finally:
        with suppress(OSError, IMAPClientError):
            client.logout()
        with suppress(OSError):
            client.shutdown()  # a logout that fails leaves the socket open


def _log_in(client: Any, server: Server, password: str) -> None:
    try:
        client.login(server.user, password)
    except LoginError as error:
        # IMAPClient calls every failure here a refusal, even a lost connection or a server that is down.
        if isinstance(error.__context__, IMAPClientAbortError) or "[UNAVAILABLE]" in str(error):
            raise
        raise login_refused(server, str(error).removeprefix("b'").removesuffix("'")) from error
