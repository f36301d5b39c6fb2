"""When orders are due. The setting gives one deadline; `every` gives those that follow."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from processor.campaign import clock
from processor.campaign.folder.paths import Folder
from processor.game.calendar import Month, later
from processor.reading.settings.shape import Interval, Schedule
from processor.store.deadlines import Deadline, latest_deadline


def _setting(schedule: Schedule) -> str:
    return f"{schedule.deadline} {schedule.timezone}" if schedule.deadline else ""


def _in_utc(local: datetime, zone: str) -> datetime:
    return local.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC).replace(tzinfo=None)


def _local(moment: datetime, zone: str) -> datetime:
    return moment.replace(tzinfo=UTC).astimezone(ZoneInfo(zone)).replace(tzinfo=None)


def deadline_of(folder: Folder, month: Month) -> Deadline:
    """A date that the GM has edited wins over a deadline that was worked out."""
    schedule, setting = folder.settings.schedule, _setting(folder.settings.schedule)
    with folder.database.reading() as connection:
        stored = latest_deadline(connection, month)
    date, _, zone = stored.setting.rpartition(" ") if stored else ("", "", "")
    if not stored or date != str(schedule.deadline or ""):
        return Deadline(month, schedule.deadline and _in_utc(schedule.deadline, schedule.timezone), setting)
    if stored.month != month:
        return Deadline(month, None, setting)
    # A new time zone must not bring back the date in the settings, which may be months old.
    due = stored.due and _in_utc(_local(stored.due, zone), schedule.timezone)
    return stored if stored.setting == setting else replace(stored, due=due, setting=setting)


def deadline_after(folder: Folder, current: Deadline) -> Deadline:
    """The next month's, fixed as this month is run."""
    schedule, month, now = folder.settings.schedule, later(current.month), clock.now()
    with folder.database.reading() as connection:
        told = latest_deadline(connection, month)
    if told and (told.month, told.setting) == (month, current.setting) and told.due and told.due > now:
        return told  # the month is being run again, and players have been told this one
    if not (current.due and schedule.deadline and schedule.every):
        return Deadline(month, None, current.setting)
    # Counted from the setting where it can be, so that one short February does not move every later date.
    due, series = current.due, _series(schedule.deadline, schedule.every, schedule.timezone)
    if next(moment for moment in series if moment >= due) != due:
        series = _series(_local(due, schedule.timezone), schedule.every, schedule.timezone)
    # After a late run, skip ahead rather than leave the players no time.
    earliest = now + _length_of(schedule.every) / 2
    return Deadline(month, next(it for it in series if it > due and it >= earliest), current.setting)


def _series(first: datetime, every: Interval, zone: str) -> Iterator[datetime]:
    """Counted on the local clock, so that six in the evening stays six when summer time begins."""
    from dateutil.relativedelta import relativedelta  # most campaigns have no schedule

    step = relativedelta(months=every.months, days=every.days, hours=every.hours)
    return (_in_utc(first + step * steps, zone) for steps in count())


def _length_of(interval: Interval) -> timedelta:
    return timedelta(days=interval.days + 30 * interval.months, hours=interval.hours)


def time_to_remind(deadline: Deadline, schedule: Schedule, now: datetime) -> bool:
    notice = _length_of(schedule.remind)
    if schedule.every:
        notice = min(notice, _length_of(schedule.every) / 2)  # or it could arrive with the last report
    return deadline.due is not None and not deadline.reminded and deadline.due - notice <= now < deadline.due


def in_words(deadline: Deadline, schedule: Schedule) -> str | None:
    if deadline.due is None:
        return None
    local = _local(deadline.due, schedule.timezone)
    return f"{local:%A} {local.day} {local:%B %Y, %H:%M} ({schedule.timezone})"


def open_deadline(folder: Folder) -> datetime | None:
    """On the campaign's own clock."""
    due = deadline_of(folder, folder.month).due
    return due and _local(due, folder.settings.schedule.timezone)


def open_deadline_in_words(folder: Folder) -> str | None:
    return in_words(deadline_of(folder, folder.month), folder.settings.schedule)
