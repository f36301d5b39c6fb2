"""When orders are due. The setting gives one deadline; `every` gives those that follow."""

from calendar import monthrange
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from processor.campaign import clock
from processor.campaign.folder import Folder
from processor.game.months import MONTH_NAMES, Month, later
from processor.reading.settings import Interval, Schedule
from processor.store.deadlines import Deadline, latest_deadline

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def _setting(schedule: Schedule) -> str:
    return f"{schedule.deadline} {schedule.timezone}" if schedule.deadline else ""


def _in_utc(local: datetime, schedule: Schedule) -> datetime:
    return local.replace(tzinfo=ZoneInfo(schedule.timezone)).astimezone(UTC).replace(tzinfo=None)


def _local(moment: datetime, schedule: Schedule) -> datetime:
    return moment.replace(tzinfo=UTC).astimezone(ZoneInfo(schedule.timezone)).replace(tzinfo=None)


def deadline_of(folder: Folder, month: Month) -> Deadline:
    """A setting that the GM has edited wins over a deadline that was worked out."""
    schedule = folder.settings.schedule
    with folder.database.reading() as connection:
        stored = latest_deadline(connection, month)
    if stored and stored.setting == _setting(schedule):
        return stored if stored.month == month else Deadline(month, None, stored.setting)
    return Deadline(month, schedule.deadline and _in_utc(schedule.deadline, schedule), _setting(schedule))


def deadline_after(folder: Folder, current: Deadline) -> Deadline:
    """The next month's, fixed as this month is run."""
    schedule, month, now = folder.settings.schedule, later(current.month), clock.now()
    with folder.database.reading() as connection:
        stored = latest_deadline(connection, month)
    if (
        stored
        and (stored.month, stored.setting) == (month, current.setting)
        and stored.due
        and stored.due > now
    ):
        return stored  # the month is being run again, and players have been told this one
    if not (current.due and schedule.every):
        # With no `every`, a date that is still to come can only be meant for the next month.
        return Deadline(month, current.due if current.due and current.due > now else None, current.setting)
    # After a late run, skip ahead rather than leave the players no time.
    earliest, steps = now + length_of(schedule.every) / 2, 1
    while (
        due := _in_utc(_stepped(_local(current.due, schedule), schedule.every, steps), schedule)
    ) < earliest:
        steps += 1
    return Deadline(month, due, current.setting)


def _stepped(local: datetime, every: Interval, steps: int) -> datetime:
    """On the local clock, so that six in the evening stays six when summer time begins."""
    year, index = divmod(local.year * 12 + local.month - 1 + every.months * steps, 12)
    moved = local.replace(year=year, month=index + 1, day=min(local.day, monthrange(year, index + 1)[1]))
    return moved + timedelta(days=every.days, hours=every.hours) * steps


def length_of(interval: Interval) -> timedelta:
    return timedelta(days=interval.days + 30 * interval.months, hours=interval.hours)


def in_words(deadline: Deadline, schedule: Schedule) -> str | None:
    if deadline.due is None:
        return None
    local = _local(deadline.due, schedule)
    day = f"{_DAYS[local.weekday()]} {local.day} {MONTH_NAMES[local.month - 1]} {local.year}"
    return f"{day}, {local:%H:%M} ({schedule.timezone})"


def open_deadline_in_words(folder: Folder) -> str | None:
    return in_words(deadline_of(folder, folder.month), folder.settings.schedule)
