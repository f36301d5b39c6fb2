"""Sending what is queued. Delivery is at least once, with a commit for each message."""

from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path

from msgspec import Struct

from processor.campaign import clock
from processor.campaign.folder.files import Progress, silent, write_whole
from processor.campaign.folder.paths import Folder
from processor.campaign.mail.compose import Composer, Envelope
from processor.campaign.mail.servers import server_for
from processor.mail import smtp
from processor.mail.servers import ConnectionFailed, MailTrouble
from processor.store import campaign, outbox

_FIRST_RETRY = timedelta(minutes=5)
_LONGEST_RETRY = timedelta(hours=4)


class Failure(Struct):
    """One message that the server did not take."""

    kind: outbox.MailKind
    address: str
    said: str
    for_good: bool


class Sent(Struct):
    """`saved_in` is where the messages were written, if no server is set."""

    sent: int = 0
    waiting: int = 0
    failures: list[Failure] = []
    trouble: MailTrouble | None = None
    saved_in: Path | None = None


def send(folder: Folder, by_hand: bool = True, progress: Progress = silent) -> Sent:
    """By hand, everything is tried now. Otherwise mail that has failed waits for its turn."""
    composer, now = Composer(folder), clock.now()
    with folder.database.writing() as connection:
        queued = outbox.in_state(connection, "queued")
        envelopes = composer.envelopes(queued if by_hand else _due(queued, now))
        for envelope in envelopes:
            if not envelope.address:
                outbox.update(connection, envelope.items, state="cancelled")
        campaign.hold(connection, None)
    envelopes = [envelope for envelope in envelopes if envelope.address]
    server = server_for(folder, "smtp")
    result = Sent(saved_in=None if server else folder.root / "outbox")
    if not envelopes:
        return result
    post = _Round(composer, envelopes, result, progress)
    try:
        if server:
            with smtp.connected(server) as deliver:
                post.make(
                    lambda envelope, message: deliver(composer.sender.address, envelope.address, message)
                )
        else:
            post.make(
                lambda envelope, message: write_whole(folder.root / "outbox" / _file_for(envelope), message)
            )
    except MailTrouble as trouble:
        result.trouble = trouble
        result.waiting += len(post.left)
        with folder.database.writing() as connection:
            retry = now + (_LONGEST_RETRY if trouble.lasting else _FIRST_RETRY)
            outbox.update(
                connection, (item for envelope in post.left for item in envelope.items), retry_at=retry
            )
    with folder.database.writing() as connection:
        campaign.note_mail_trouble(connection, str(result.trouble) if result.trouble else None)
    return result


def _due(queued: list[outbox.Outgoing], now: datetime) -> list[outbox.Outgoing]:
    """Mail that waits with no error of its own was put off by the server's trouble, which holds up all."""
    waiting = [item for item in queued if item.retry_at and item.retry_at > now]
    if any(not item.error for item in waiting):
        return []
    return [item for item in queued if not item.retry_at or item.retry_at <= now]


def _file_for(envelope: Envelope) -> str:
    first = envelope.items[0]
    return f"{first.id:05}-{first.month}-{first.kind}-{first.slug or 'gm'}.eml"


class _Round(Struct):
    composer: Composer
    left: list[Envelope]
    result: Sent
    progress: Progress

    def make(self, deliver: Callable[[Envelope, bytes], None]) -> None:
        total = len(self.left)
        while self.left:
            self.progress("Sending", total - len(self.left), total)
            envelope = self.left[0]
            message, attempts = self.composer.message(envelope), envelope.items[0].attempts + 1
            # Noted first, so that after a crash it is known that this one may have arrived.
            self._note(envelope, attempts=attempts, error="")
            try:
                deliver(envelope, message)
            except smtp.Undelivered as why:
                retry = clock.now() + min(_FIRST_RETRY * 2 ** min(attempts - 1, 10), _LONGEST_RETRY)
                self._note(
                    envelope, state="failed" if why.for_good else "queued", error=str(why), retry_at=retry
                )
                self.result.waiting += not why.for_good
                self.result.failures.append(
                    Failure(envelope.items[0].kind, envelope.address, str(why), why.for_good)
                )
            except MailTrouble as trouble:
                if not isinstance(trouble, ConnectionFailed):
                    # The server said no, so this try leaves no doubt.
                    self._note(envelope, attempts=attempts - 1, error=envelope.items[0].error)
                raise
            else:
                self._note(envelope, state="sent")
                self.result.sent += 1
            del self.left[0]

    def _note(self, envelope: Envelope, **changes: object) -> None:
        with self.composer.folder.database.writing() as connection:
            outbox.update(connection, envelope.items, **changes)
