"""What a scheduler does every few minutes: fetch, remind, act on the deadline, and send."""

from msgspec import Struct
from msgspec.structs import replace

from processor.campaign import clock
from processor.campaign.deadlines import deadline_of, length_of
from processor.campaign.fetching import fetch
from processor.campaign.folder import Folder
from processor.campaign.gathering import files_in, gather
from processor.campaign.open_month import OpenMonth
from processor.campaign.running import run_month
from processor.campaign.sending import send
from processor.campaign.status import awaited, status
from processor.game.months import month_name
from processor.game.problems import Refusal
from processor.reports.rendering import macros, sentence
from processor.store import outbox
from processor.store.deadlines import Deadline, save_deadline


class Ticked(Struct):
    done: list[str] = []
    troubles: list[str] = []


def tick(folder: Folder) -> Ticked:
    ticked, settings = Ticked(), folder.settings
    if folder.charter.held:
        ticked.done.append(
            f'Paused since the {folder.charter.held}. "tenpaces run" or "tenpaces send" ends the pause.'
        )
        return ticked
    if settings.mail.imap:
        _fetch(folder, ticked)
    deadline, now = deadline_of(folder, folder.month), clock.now()
    # With the mailbox unread, nobody can be said to have sent nothing.
    if deadline.due and not ticked.troubles:
        notice = length_of(settings.schedule.remind)
        if settings.schedule.every:
            notice = min(notice, length_of(settings.schedule.every) / 2)
        if now >= deadline.due and not deadline.acted:
            _act(folder, deadline, ticked)
        elif deadline.due - notice <= now < deadline.due and not deadline.reminded:
            _remind(folder, deadline, ticked)
    sent = send(folder, by_hand=False)
    ticked.done += [f"Messages {'written to outbox' if sent.saved_in else 'sent'}: {sent.sent}."] * bool(
        sent.sent
    )
    ticked.troubles += [*sent.failures, *filter(None, [sent.trouble])]
    # Unless it is the GM's own notice that failed, which would call for another.
    if refused := [
        line for line in sent.failures if "was refused" in line and not line.startswith("The notice")
    ]:
        _tell_gm(folder, macros("mail/notices.txt").attention(settings.name, refused))
    return ticked


def _fetch(folder: Folder, ticked: Ticked) -> None:
    fetched, words, name = fetch(folder), macros("mail/notices.txt"), folder.settings.name
    ticked.done += [f"Mail from {item.sender}: {item.outcome}, {item.reason}." for item in fetched.handled]
    if fetched.for_the_gm:
        lines = [f'From {item.sender}, "{item.subject}": {item.reason}.' for item in fetched.for_the_gm]
        _tell_gm(folder, words.attention(name, lines))
    if fetched.trouble:
        ticked.troubles.append(fetched.trouble)
        _tell_gm(folder, words.unread(name, folder.month, fetched.trouble), once=True)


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
        _tell_gm(folder, words.stuck(name, month, why), once=True)
        return
    if unattended:
        summary = "\n".join([f"{ran.summary}. See {ran.reports / 'gm.html'}", *map(str, ran.problems)])
        _tell_gm(folder, words.ran(name, month, summary))
        ticked.done.append(f"{month_name(month)} has been run: {ran.summary}.")
    else:
        gazette = (ran.reports / "gazette.txt").read_text(encoding="utf-8")
        _tell_gm(folder, words.deadline(name, month, status(folder), gazette), acted_on=deadline)
        ticked.done.append(
            f"The deadline for {month_name(month)} has passed, and the GM is being sent a preview."
        )


def _tell_gm(folder: Folder, notice: str, once: bool = False, acted_on: Deadline | None = None) -> None:
    subject, _, body = str(notice).strip().partition("\n\n")
    item = outbox.Outgoing("notice", folder.month, "", clock.now(), sentence(subject), f"{body}\n")
    with folder.database.writing() as connection:
        if not (once and outbox.notice_was_queued(connection, item.month, item.subject)):
            outbox.queue(connection, [item])
        if acted_on:
            save_deadline(connection, replace(acted_on, acted=True))
