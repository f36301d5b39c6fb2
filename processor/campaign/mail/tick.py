"""What a scheduler does every few minutes: fetch, remind, act on the deadline, and send."""

from datetime import timedelta

from msgspec import Struct, field
from msgspec.structs import replace

from processor.campaign import clock
from processor.campaign.deadlines import deadline_of, time_to_remind
from processor.campaign.folder.paths import Folder
from processor.campaign.mail.fetch import Fetched, fetch
from processor.campaign.mail.send import Sent, send
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.month.order_files import files_in, gather
from processor.campaign.month.run import Ran, run_month
from processor.campaign.month.status import awaited, status
from processor.game.calendar import Month
from processor.problems import Refusal
from processor.reports.gm import rulings_awaited
from processor.reports.rendering import macros, sentence
from processor.store import outbox
from processor.store.deadlines import Deadline, save_deadline


class Ticked(Struct):
    """`refusal` is why a month that was due could be neither run nor previewed."""

    paused_since: str | None = None
    fetched: Fetched = field(default_factory=Fetched)
    reminded: int | None = None
    ran: Ran | None = None
    previewed: Month | None = None
    refusal: Refusal | None = None
    sent: Sent = field(default_factory=Sent)


def tick(folder: Folder) -> Ticked:
    ticked = Ticked(folder.facts.held)
    if ticked.paused_since:
        return ticked
    # Read before the mailbox is, so that orders which come just in time are in when the month is run.
    deadline, now = deadline_of(folder, folder.month), clock.now()
    passed = deadline.due is not None and now >= deadline.due and not deadline.acted
    # With the mailbox unread, nobody can be said to have sent nothing.
    if not folder.settings.mail.imap or _fetch(folder, passed, ticked):
        if passed:
            _act(folder, deadline, ticked)
        elif time_to_remind(deadline, folder.settings.schedule, now):
            _remind(folder, deadline, ticked)
    _send(folder, ticked)
    return ticked


def _fetch(folder: Folder, urgent: bool, ticked: Ticked) -> bool:
    """Says whether the whole mailbox was read."""
    ticked.fetched = fetched = fetch(folder)
    words, name = macros("mail/notices.txt"), folder.settings.name
    if fetched.for_the_gm:
        _tell_gm(folder, words.attention(name, handled=fetched.for_the_gm))
    if fetched.trouble and (urgent or fetched.trouble.lasting):
        _tell_gm(folder, words.unread(name, folder.month, fetched.trouble), daily=True)
    return not fetched.trouble


def _send(folder: Folder, ticked: Ticked) -> None:
    ticked.sent = send(folder, by_hand=False)
    # A notice that a notice was refused would be refused too, without end.
    if refused := [it for it in ticked.sent.failures if it.for_good and it.kind != "notice"]:
        _tell_gm(folder, macros("mail/notices.txt").attention(folder.settings.name, refused=refused))


def _remind(folder: Folder, deadline: Deadline, ticked: Ticked) -> None:
    now = OpenMonth(folder)
    gathered = gather(files_in(folder.orders(now.month)), now.month, now.context)
    late = [who.slug for who in awaited(now, gathered) if now.address_of(who.slug)]
    with folder.database.writing() as connection:
        outbox.queue(connection, (outbox.Outgoing("reminder", now.month, slug, clock.now()) for slug in late))
        save_deadline(connection, replace(deadline, reminded=True))
    ticked.reminded = len(late)


def _act(folder: Folder, deadline: Deadline, ticked: Ticked) -> None:
    words, name, month = macros("mail/notices.txt"), folder.settings.name, folder.month
    unattended = folder.settings.schedule.unattended
    try:
        ran = run_month(folder, preview=not unattended, force=True)
    except Refusal as refusal:
        ticked.refusal = refusal
        _tell_gm(folder, words.stuck(name, month, refusal), daily=True)
        return
    gazette = (ran.reports / "gazette.txt").read_text(encoding="utf-8")
    if unattended:
        ticked.ran = ran
        _tell_gm(folder, words.ran(name, ran, rulings_awaited(ran.record), gazette))
    else:
        ticked.previewed = month
        _tell_gm(folder, words.deadline(name, status(folder), gazette), acted_on=deadline)


def _tell_gm(folder: Folder, notice: str, daily: bool = False, acted_on: Deadline | None = None) -> None:
    """A `daily` notice is about something that every tick finds again."""
    subject, _, body = str(notice).strip().partition("\n\n")
    item = outbox.Outgoing("notice", folder.month, "", clock.now(), sentence(subject), f"{body}\n")
    with folder.database.writing() as connection:
        if not (daily and outbox.has_notice(connection, item.subject, item.queued - timedelta(days=1))):
            outbox.queue(connection, [item])
        if acted_on:
            save_deadline(connection, replace(acted_on, acted=True))
