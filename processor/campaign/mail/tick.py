"""What a scheduler does every few minutes: fetch, remind, act on the deadline, and send."""

from datetime import timedelta

from msgspec import Struct
from msgspec.structs import replace

from processor.campaign import clock
from processor.campaign.deadlines import deadline_of, time_to_remind
from processor.campaign.folder.paths import Folder
from processor.campaign.mail.fetch import fetch
from processor.campaign.mail.send import send
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.month.order_files import files_in, gather
from processor.campaign.month.run import run_month
from processor.campaign.month.status import awaited, status
from processor.game.calendar import month_name
from processor.problems import Refusal
from processor.reports.rendering import macros, sentence
from processor.store import outbox
from processor.store.deadlines import Deadline, save_deadline


class Ticked(Struct):
    done: list[str] = []
    troubles: list[str] = []


def tick(folder: Folder) -> Ticked:
    ticked = Ticked()
    if folder.facts.held:
        ticked.done.append(
            f'Paused since the {folder.facts.held}. "tenpaces run" or "tenpaces send" ends the pause.'
        )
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
    fetched, words, name = fetch(folder), macros("mail/notices.txt"), folder.settings.name
    ticked.done += map(str, fetched.handled)
    if fetched.for_the_gm:
        lines = [f'From {item.sender}, "{item.subject}": {item.reason}.' for item in fetched.for_the_gm]
        _tell_gm(folder, words.attention(name, lines))
    if fetched.trouble:
        ticked.troubles.append(fetched.trouble)
        if urgent or fetched.trouble_lasts:
            _tell_gm(folder, words.unread(name, folder.month, fetched.trouble), daily=True)
    return not fetched.trouble


def _send(folder: Folder, ticked: Ticked) -> None:
    sent = send(folder, by_hand=False)
    if sent.sent:
        ticked.done.append(f"Messages {'written to outbox' if sent.saved_in else 'sent'}: {sent.sent}.")
    ticked.troubles += [*map(str, sent.failures), *filter(None, [sent.trouble])]
    # A notice that a notice was refused would be refused too, without end.
    if refused := [str(it) for it in sent.failures if it.for_good and it.kind != "notice"]:
        _tell_gm(folder, macros("mail/notices.txt").attention(folder.settings.name, refused))


def _remind(folder: Folder, deadline: Deadline, ticked: Ticked) -> None:
    now = OpenMonth(folder)
    gathered = gather(files_in(folder.orders(now.month)), now.month, now.context)
    late = [who.slug for who in awaited(now, gathered) if now.address_of(who.slug)]
    with folder.database.writing() as connection:
        outbox.queue(connection, (outbox.Outgoing("reminder", now.month, slug, clock.now()) for slug in late))
        save_deadline(connection, replace(deadline, reminded=True))
    ticked.done.append(f"Reminders queued: {len(late)}.")


def _act(folder: Folder, deadline: Deadline, ticked: Ticked) -> None:
    words, name, month = macros("mail/notices.txt"), folder.settings.name, folder.month
    unattended = folder.settings.schedule.unattended
    try:
        ran = run_month(folder, preview=not unattended, force=True)
    except Refusal as refusal:
        why = "\n".join([*map(str, refusal.problems), str(refusal)])
        ticked.troubles.append(why)
        _tell_gm(folder, words.stuck(name, month, why), daily=True)
        return
    gazette = (ran.reports / "gazette.txt").read_text(encoding="utf-8")
    if unattended:
        needs = [*ran.awaited, *map(str, ran.problems)]
        _tell_gm(folder, words.ran(name, month, ran.summary, needs, ran.reports / "gm.html", gazette))
        ticked.done.append(f"{month_name(month)} has been run: {ran.summary}.")
    else:
        _tell_gm(folder, words.deadline(name, month, status(folder), gazette), acted_on=deadline)
        ticked.done.append(
            f"The deadline for {month_name(month)} has passed, and the GM is being sent a preview."
        )


def _tell_gm(folder: Folder, notice: str, daily: bool = False, acted_on: Deadline | None = None) -> None:
    """A `daily` notice is about something that every tick finds again."""
    subject, _, body = str(notice).strip().partition("\n\n")
    item = outbox.Outgoing("notice", folder.month, "", clock.now(), sentence(subject), f"{body}\n")
    with folder.database.writing() as connection:
        if not (daily and outbox.has_notice(connection, item.subject, item.queued - timedelta(days=1))):
            outbox.queue(connection, [item])
        if acted_on:
            save_deadline(connection, replace(acted_on, acted=True))
