"""What `tick` mails to the GM. A notice is queued in the same transaction as the record that it was given."""

from sqlalchemy import Connection

from processor.campaign import clock
from processor.campaign.folder.paths import Folder
from processor.campaign.mail.round import Failure
from processor.campaign.servers import mailbox_name
from processor.reports.rendering import macros, sentence
from processor.store import inbox, mailboxes, outbox, roster


def notice(folder: Folder, kind: str, **facts: object) -> outbox.Outgoing:
    words = getattr(macros("mail/notices.txt"), kind)(folder.settings.name, **facts)
    subject, _, body = str(words).strip().partition("\n\n")
    return outbox.Outgoing("notice", folder.month, "", clock.now(), sentence(subject), f"{body}\n")


def tell_daily(folder: Folder, item: outbox.Outgoing) -> None:
    """Of something that every tick finds again."""
    with folder.database.writing() as connection:
        if not outbox.has_notice(connection, item.subject, item.queued):
            outbox.queue(connection, [item])


def tell_of_mail(folder: Folder) -> None:
    """Of all the parked, withheld and refused mail that he has yet to hear of, whichever tick met it."""
    with folder.database.writing() as connection:
        untold = {
            "handled": inbox.to_tell(connection),
            "unfetched": [
                it for it in mailboxes.unfetched_in(connection, mailbox_name(folder)) if it.to_tell
            ],
            "refused": _refused(connection),
        }
        if any(untold.values()):
            outbox.queue(connection, [notice(folder, "attention", **untold)])
            for table in (inbox, mailboxes, outbox):
                table.mark_told(connection)


def _refused(connection: Connection) -> list[Failure]:
    failed = [item for item in outbox.in_state(connection, "failed") if item.to_tell]
    identities = roster.load_identities(connection) if failed else {}
    failures = (Failure(it.kind, identities[it.slug].email, it.error, for_good=True) for it in failed)
    return list(dict.fromkeys(failures))
