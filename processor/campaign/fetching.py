"""Taking in mail. Each message is handled once, in a transaction of its own."""

from datetime import timedelta
from pathlib import Path

from msgspec import Struct
from sqlalchemy import Connection

from processor.campaign import clock
from processor.campaign.files import write_whole
from processor.campaign.filing import Cabinet
from processor.campaign.folder import Folder
from processor.campaign.open_month import OpenMonth
from processor.campaign.post_office import server_for
from processor.campaign.receiving import Clerk, orders_in
from processor.game.names import Slug
from processor.game.problems import Refusal
from processor.mail.incoming import Arrival, Bounce, Incoming, open_message
from processor.mail.saved import saved_mail
from processor.mail.servers import MailTrouble
from processor.reading.text import one_line
from processor.reports.rendering import macros, sentence
from processor.store import inbox, outbox
from processor.store.inbox import Handled, Outcome

ANSWERS_A_DAY = 10


class Fetched(Struct):
    """`for_the_gm` are the parked messages and bounces that have to do with the game."""

    handled: list[Handled] = []
    for_the_gm: list[Handled] = []
    trouble: str | None = None


def fetch(folder: Folder, saved: Path | None = None) -> Fetched:
    sorter = _Sorter(OpenMonth(folder))
    if saved:
        for arrival in saved_mail(saved, clock.now()):
            with folder.database.writing() as connection:
                sorter.handle(arrival, connection)
        return sorter.result
    server, settings = server_for(folder, "imap"), folder.settings.mail.imap
    if not (server and settings):
        raise Refusal(
            'No IMAP server is set. Add one under "mail" in campaign.yaml, or read saved mail with --from.'
        )
    from processor.mail import imap  # slow to import

    name = f"{server.user}@{server}/{settings.folder}"
    try:
        with imap.opened(server, settings.folder) as mailbox:
            with folder.database.reading() as connection:
                uidvalidity, last_uid = inbox.position_in(connection, name)
            # A renumbered mailbox is read again from the start, and what was handled is known by its digest.
            for uid, arrival in mailbox.after(
                last_uid * (uidvalidity == mailbox.uidvalidity), folder.charter.created
            ):
                with folder.database.writing() as connection:
                    sorter.handle(arrival, connection)
                    inbox.save_position(connection, name, mailbox.uidvalidity, uid)
    except MailTrouble as trouble:
        sorter.result.trouble = str(trouble)
    return sorter.result


def parked_file(folder: Folder, digest: str) -> Path:
    return folder.root / "parked" / f"{digest[:12]}.eml"


class _Sorter:
    def __init__(self, now: OpenMonth) -> None:
        self.now, self.cabinet, self.result = now, Cabinet(now), Fetched()
        self.characters_at: dict[str, list[Slug]] = {}
        for slug in now.state.characters:
            if address := now.address_of(slug):
                self.characters_at.setdefault(address, []).append(slug)

    def handle(self, arrival: Arrival, connection: Connection) -> None:
        message = open_message(arrival)
        if inbox.was_handled(connection, message.digest):
            return
        own = self.characters_at.get(message.sender, [])
        outcome: Outcome
        if message.bounce:
            outcome, reason, concerns_gm = "bounce", self._bounced(message.bounce, connection), True
        elif message.ours or (message.automatic and not own):
            outcome, reason, concerns_gm = "ignored", "it was sent by a program", False
        elif message.automatic:
            outcome, reason, concerns_gm = "parked", "it is an automatic reply, or came through a list", False
        elif not own:
            concerns_gm = bool(orders_in(message).sets)
            outcome, reason = "parked", message.trouble or "it is not from a player's registered address"
            reason += ", but holds orders" * concerns_gm
        else:
            outcome, reason = self._from_a_player(message, own, arrival, connection)
            concerns_gm = outcome == "parked"
        if outcome in ("parked", "bounce"):
            write_whole(parked_file(self.now.folder, message.digest), arrival.data)
        sender, subject = (one_line(text)[:200] for text in (message.sender, message.subject))
        handled = Handled(message.digest, self.now.month, sender, subject, outcome, reason, arrival.received)
        inbox.save_handled(connection, handled)
        self.result.handled.append(handled)
        self.result.for_the_gm += [handled] * concerns_gm

    def _bounced(self, bounce: Bounce, connection: Connection) -> str:
        ours = outbox.sent_as(connection, bounce.tokens)
        outbox.update(connection, ours, state="bounced", error="it bounced")
        address = (ours and self.now.address_of(ours[0].slug)) or one_line(bounce.recipient)
        return f"mail to {address or 'someone'} bounced"

    def _from_a_player(
        self, message: Incoming, own: list[Slug], arrival: Arrival, connection: Connection
    ) -> tuple[Outcome, str]:
        reply = Clerk(self.now, own, connection, arrival.received).consider(orders_in(message))
        for (month, slug), text in reply.to_file.items():
            self.cabinet.file(month, slug, text)
            inbox.save_filing(connection, month, slug, arrival.received)
        filed = [f"{self.now.context.cast.name_of(slug)} for {month}" for month, slug in reply.to_file]
        said = [*filed, *(["with errors"] * (reply.verdict == "errors")), *reply.refusals]
        now = clock.now()
        # The cap ends a loop with some program that answers us and does not say that it is one.
        if outbox.answers_since(connection, own, now - timedelta(days=1)) < ANSWERS_A_DAY:
            subject = sentence(
                macros("mail/subjects.txt").answer(self.now.folder.settings.name, reply.verdict)
            )
            body = "\n\n".join(reply.paragraphs) + "\n"
            answer = outbox.Outgoing(
                "answer", self.now.month, own[0], now, subject, body, one_line(message.message_id)
            )
            outbox.queue(connection, [answer])
        else:
            said.append(f"not answered, being past the limit of {ANSWERS_A_DAY} answers a day")
        outcome: Outcome = "parked" if reply.refusals else "filed" if filed else "answered"
        return outcome, "; ".join(said) or "a question about history"
