"""Lines for weeks that have no plain key: "Wk 1 - duty", "weeks 1-2: duty" and "1. duty"."""

import re
from collections.abc import Iterable
from itertools import islice

from processor.reading.syntax.vocabulary import BULLET, Keyed

_RANGE, _AND = r" ?(?:[-–—]|to) ?", r" ?(?:, ?(?:and |& ?)?|and|[&+/]) ?"
_WEEK_LINE = re.compile(
    rf"(?i)((?:{BULLET} *+)*+)((?:weeks?|wks?|w) ?(?:([1-4]){_RANGE}([1-4])|([1-4](?:{_AND}[1-4]){{0,3}})))"
    r" *+(?:[:：=] *+|[-–—] *+(?!\d)|[-–—.)] ++)(?=\S)"
)
_NUMBERED = re.compile(r"([1-4])(?:[.):]| ?[-–—]) *+(?=[^\W\d])")


def weeks_on(line: str, numbering: bool) -> list[Keyed]:
    """One for each week that the line is for. With `numbering`, a number alone names a week."""
    if numbering and (found := _NUMBERED.match(line)):
        return [Keyed("", found[1], f"week {found[1]}", line[found.end() :])]
    if not (found := _WEEK_LINE.match(line)):
        return []
    bullet, written, first, last, listed = found.groups()
    numbers = range(int(first), int(last) + 1) if first else re.findall("[1-4]", listed)
    return [Keyed(bullet, written, f"week {number}", line[found.end() :]) for number in numbers]


def is_a_list_of_four(lines: Iterable[str]) -> bool:
    return [found and found[1] for found in map(_NUMBERED.match, islice(lines, 4))] == [*"1234"]
