"""The one place that reads the time."""

from datetime import UTC, datetime


def now() -> datetime:
    """In UTC, with no zone attached, as it is stored."""
    return datetime.now(UTC).replace(tzinfo=None, microsecond=0)
