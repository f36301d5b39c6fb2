"""Taking in mail, from the campaign's mailbox or from saved files."""

from contextlib import closing
from pathlib import Path

from msgspec import Struct

from processor.campaign import clock
from processor.campaign.folder.paths import Folder
from processor.campaign.mail.sorting import Sorter
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.servers import mailbox_name, server_for
from processor.mail.saved import saved_mail
from processor.mail.servers import MailTrouble
from processor.problems import Refusal, Remedy
from processor.store.mail import mailboxes
from processor.store.mail.inbox import Handled
from processor.store.mail.mailboxes import Unfetched


class Fetched(Struct):
    handled: list[Handled] = []
    unfetched: list[Unfetched] = []
    trouble: MailTrouble | None = None


def fetch(folder: Folder, saved: Path | None = None, by_hand: bool = True) -> Fetched:
    """By hand, the GM sees the result. Otherwise what concerns him is marked, for a notice."""
    sorter = Sorter(OpenMonth(folder), by_hand)
    fetched = Fetched(sorter.handled)
    if saved:
        again = saved.resolve().is_relative_to((folder.root / "parked").resolve())
        for arrival in saved_mail(saved, clock.now()):
            with folder.database.writing() as connection:
                sorter.handle(arrival, connection, again)
        return fetched
    server, settings = server_for(folder, "imap"), folder.settings.mail.imap
    if not (server and settings):
        raise Refusal(
            'No IMAP server is set. Add one under "mail" in campaign.yaml, or read mail that you have saved.',
            remedies=[Remedy("fetch", options=("from",))],
        )
    # IMAPClient is slow to import.
    from processor.campaign.mail.collecting import Collection
    from processor.mail.imap import Mailbox

    try:
        with closing(Mailbox(server, settings.folder)) as mailbox:
            Collection(mailbox, mailbox_name(folder), sorter).make()
    except MailTrouble as trouble:
        fetched.trouble = trouble
    with folder.database.reading() as connection:
        fetched.unfetched = mailboxes.unfetched_in(connection, mailbox_name(folder))
    return fetched
