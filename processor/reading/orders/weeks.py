"""The month's weeks, and what each is spent on."""

import re

from processor.game.activities import WEEKS, Week
from processor.game.declarations import Kind, Someone, Text
from processor.game.names import fold
from processor.reading import values
from processor.reading.context import Context
from processor.reading.errors import Unclear
from processor.reading.kinds import guarded, reader_of

_TIMES = re.compile(r"(?:([1-9]) ?x (.+))|(?:(.+?) (?:x ?([1-9])|([1-9]) ?x))")

# After someone's own words. "3 x 4" is a sum, and no number of weeks.
_REPEATED = re.compile(r"(.*[^\d\s(]) \(?(?:[x×*] ?([2-4])|([2-4]) ?[x×])\)?\.?", re.IGNORECASE)


def trimmed(weeks: list[Week | None]) -> tuple[Week | None, ...]:
    while weeks and weeks[-1] is None:
        weeks.pop()
    return tuple(weeks)


class WeekReader:
    def __init__(self, context: Context) -> None:
        self._context, built_in = context, context.rules.built_in.values()
        self._known = values.by_spelling(context.rules.activities_in_play)
        self._known |= {values.spelt(written): it.name for it in built_in for written in it.also}
        self._openings = {
            it: re.compile(
                rf"(?:{'|'.join(sorted((it.name, *it.also), key=len)[::-1])})\b[\s:,-]*+(.*)", re.I
            )
            for it in built_in
            if it.takes
        }

    def weeks(self, items: list[str]) -> tuple[Week | None, ...]:
        weeks: list[Week | None] = []
        faults: list[Unclear] = []
        for done, item in enumerate(items, 1):
            try:
                weeks += self._several(item, WEEKS - len(weeks) - len(items[done:]))
            except Unclear as unclear:
                weeks.append(None)
                faults.append(unclear)
        if faults:
            fault = Unclear(" ".join(map(str, faults[:WEEKS])))
            # Only with exactly four is it certain which week each of the others was meant for.
            if len(weeks) == WEEKS:
                fault.part = trimmed(weeks) or None
            raise fault
        if len(weeks) > WEEKS:
            raise Unclear(f"That is {len(weeks)} weeks, and a month has {WEEKS}. List one activity for each.")
        return trimmed(weeks)

    def week(self, text: str) -> Week:
        known = self._known.get(values.spelt(text))
        if known and not any(known == activity.name for activity in self._openings):
            return Week(known)  # even if it starts like another, as a GM's "other duties" does
        return self._with_more(text) or Week(values.one_of(text, self._known, "an activity"))

    def _several(self, text: str, room: int) -> list[Week | None]:
        """One item may stand for more than a week: "practice x2", or "practice and rest"."""
        spelt = values.spelt(text.replace("×", " x"))
        if not spelt:
            return [None]
        if self._with_more(text):
            repeated = _REPEATED.fullmatch(text)
            count = int(repeated[2] or repeated[3]) if repeated else 0
            # With no room for that many weeks, the figure is part of what he is telling the GM.
            return [self.week(repeated[1])] * count if repeated and count <= room else [self.week(text)]
        if spelt not in self._known:
            if times := _TIMES.fullmatch(spelt):
                return [self.week(times[2] or times[3])] * int(times[1] or times[4] or times[5])
            words = [word for word in spelt.split() if word not in ("and", "then")]
            if words and all(word in self._known for word in words):
                return [self.week(word) for word in words]
        return [self.week(text)]

    def _with_more(self, text: str) -> Week | None:
        """An activity that takes something after its name."""
        for activity, opening in self._openings.items():
            if activity.takes and (found := opening.match(text.lstrip("\"'"))):
                if not fold(found[1]):
                    raise Unclear(f'"{activity.name}" needs {_wanted(activity.name, activity.takes)}.')
                taken = reader_of(activity.takes, self._context)(found[1])
                if isinstance(activity.takes, Someone):
                    return Week(activity.name, other=taken)
                return Week(activity.name, guarded(str(taken), activity.seen_by, self._context))
        return None


def _wanted(activity: str, kind: Kind) -> str:
    if isinstance(kind, Text):
        return f'a few words for the GM, such as "{activity} visit the Cardinal"'
    return f'a name after it. Write it like "{activity} NAME"'
