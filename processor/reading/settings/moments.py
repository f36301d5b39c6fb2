"""A real date and time, such as a deadline."""

import re
from datetime import datetime

from processor.reading.errors import Unclear, shown

_LIKE = 'Write it like "2027-01-10 18:00" or "10 Jan 2027 18:00".'
_TIME = re.compile(r"\d\d?(?::\d\d){1,2}(?: ?[ap]\.?m)?|\d\d? ?[ap]\.?m|\d\d?h", re.IGNORECASE)
_DOTTED_TIME = re.compile(r"(?<![^ T])(\d\d?)\.(\d\d)(?![\d.])")
_YEAR = re.compile(r"(?<!\d)2\d{3}(?!\d)")


def moment(written: str) -> datetime:
    """dateutil fills in whatever is missing or doubtful, so it is asked twice, with different leanings."""
    from dateutil import parser  # most campaigns have no schedule

    def refused(why: str) -> Unclear:
        return Unclear(f"{shown(written)} {why}. {_LIKE}")

    def no_zone(name: str | None, offset: int | None) -> None:
        if name or offset is not None:
            raise Unclear(f'{shown(written)} has a time zone. Take it out, and set "timezone" instead.')

    text = _DOTTED_TIME.sub(r"\1:\2", written[:100])
    try:
        one = parser.parse(text, default=datetime(2000, 1, 1), tzinfos=no_zone)
        other = parser.parse(text, default=datetime(2004, 3, 15))
        day_first = one if _YEAR.match(text) else parser.parse(text, default=one, dayfirst=True)
    except (ValueError, ArithmeticError):
        raise refused("is not a date and time") from None
    if len(_TIME.findall(text)) != 1:
        raise refused("needs one time of day")
    if one != other or str(one.year) not in _YEAR.findall(text):
        raise refused("needs a day, a month and a year of four figures")
    if one != day_first:
        raise refused(f"could be {day_first.day} {day_first:%B} or {one.day} {one:%B}")
    weekdays = {parser.parserinfo().weekday(word) for word in re.findall("[A-Za-z]+", text)}
    if weekdays - {None, one.weekday()}:
        raise Unclear(f"{shown(written)} falls on a {one:%A}. Correct the day or the date.")
    return one
