"""The `invite` order: "week 2, party at home for SL 9+ and treat"."""

import re
from itertools import pairwise

from processor.game.activities import PARTY, WEEKS, Invitation, Week
from processor.reading import values
from processor.reading.errors import Unclear, shown
from processor.reading.orders.weeks.parties import PartyReader
from processor.reading.orders.weeks.reader import WeekReader
from processor.reading.orders.weeks.titles import outside_titles

_LIKE = 'Write it like "invite: week 2, party at home for all".'
_NEXT_MONTH = r"(?:(?:of |in )?next month)"
_A_WEEK = re.compile(
    rf"(?i)(?:\b{_NEXT_MONTH}[ ,]*)?\b(?:(?:in|on|for) )?"
    r"(?:week|wk|w)\.? ?(\d{1,4}|one|two|three|four|five)\b"
    rf"(?:[ ,]*{_NEXT_MONTH})?"
)


def invitations(text: str, weeks: WeekReader) -> tuple[Invitation, ...]:
    """There can be several, if each begins with its week."""
    found = list(_A_WEEK.finditer(outside_titles(text)))
    if not found:
        raise Unclear(
            f"{shown(text)} names no week. An invitation announces a party for next month. {_LIKE} "
            'For this month, give the party as a week, or name your "guests".'
        )
    if len(found) == 1:
        parts = [f"{text[: found[0].start()]} {text[found[0].end() :]}"]
    elif found[0].start() or len(found) > WEEKS:
        raise Unclear(f"{shown(text)} names several weeks. Give each party a line of its own.")
    else:
        parts = [text[one.end() : after and after.start()] for one, after in pairwise([*found, None]) if one]
    numbers = [values.whole(week[1], 1, WEEKS) for week in found]
    if len(parts) > 1 and not all(PartyReader.is_about_one(_bare(part)) for part in parts):
        raise Unclear(f"{shown(text)} names several weeks. Give each party a line of its own.")
    return one_to_a_week(
        tuple(
            Invitation(number, _party(_bare(part), weeks))
            for number, part in zip(numbers, parts, strict=True)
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
