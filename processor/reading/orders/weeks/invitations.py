"""The `invite` order: "week 2, party at home for SL 9+ and treat"."""

import re
from itertools import pairwise

from processor.game.activities import PARTY, WEEKS, Invitation, Week
from processor.game.calendar import Month, month_name
from processor.reading import values
from processor.reading.errors import Unclear, shown
from processor.reading.orders.weeks.parties import PartyReader
from processor.reading.orders.weeks.reader import WeekReader
from processor.reading.orders.weeks.titles import outside_titles

_LIKE = 'Write it like "invite: week 2, party at home for all".'
_ORDINALS = ("1st|first", "2nd|second", "3rd|third", "4th|fourth|last")


def _weeks_named(text: str, next_month: Month) -> list[re.Match[str]]:
    month = rf"(?:(?:of|in) )?(?:next month|{month_name(next_month).replace(' ', '(?: ')})?)\b"
    week = rf"(?:week|wk|w)\.? ?(\d{{1,4}}|one|two|three|four|five)|(?:the )?({'|'.join(_ORDINALS)}) week"
    pattern = rf"(?i)(?:\b{month}[ ,]*)?\b(?:(?:in|on|for) )?(?:{week})\b(?:[ ,]*{month})?"
    return list(re.finditer(pattern, outside_titles(text)))


def _number_of(week: re.Match[str]) -> int:
    if week[1]:
        return values.whole(week[1], 1, WEEKS)
    return next(number for number, it in enumerate(_ORDINALS, 1) if week[2].lower() in it.split("|"))


def invitations(text: str, weeks: WeekReader, next_month: Month) -> tuple[Invitation, ...]:
    """There can be several, if each begins with its week."""
    found = _weeks_named(text, next_month)
    if not found:
        raise Unclear(
            f"{shown(text)} names no week. An invitation announces a party for next month. {_LIKE} "
            'For this month, give the party as a week, or name your "guests".'
        )
    if len(found) == 1:
        parts = [f"{text[: found[0].start()].rstrip(', ')} {text[found[0].end() :]}"]
    else:
        starts = [week.start() for week in found[1:]]
        parts = [text[week.end() : end] for week, end in zip(found, [*starts, len(text)], strict=True)]
        if (
            found[0].start()
            or len(found) > WEEKS
            or not all(map(PartyReader.is_about_one, map(_bare, parts)))
        ):
            raise Unclear(f"{shown(text)} names several weeks. Give each party a line of its own.")
    return one_to_a_week(
        tuple(
            Invitation(_number_of(week), _party(_bare(part), weeks))
            for week, part in zip(found, parts, strict=True)
        )
    )


def one_to_a_week(given: tuple[Invitation, ...]) -> tuple[Invitation, ...]:
    in_order = sorted(dict.fromkeys(given), key=lambda invitation: invitation.week)
    for one, other in pairwise(in_order):
        if one.week == other.week:
            raise Unclear(f"Week {one.week} has an invitation already. Keep one.")
    return tuple(in_order)


def _bare(text: str) -> str:
    return text.strip(" ,;:.-–—")


def _party(words: str, weeks: WeekReader) -> Week:
    party = weeks.understood(words if PartyReader.is_about_one(words) else f"{PARTY}, {words}")
    if party.activity != PARTY or party.otherwise:
        raise Unclear(f"An invitation is to a party, and can have no condition or fallback. {_LIKE}")
    return party
