"""The GM's `call out` and `excuse`: the units and missions that they name, and whether they can be obeyed."""

from collections.abc import Iterator
from typing import Any

from processor.game.army import ALL, CallOut, Excuse
from processor.game.calendar import month_name
from processor.game.house_rules.front import EVERY_MISSION, FRONTIER, Mission
from processor.game.names import fold
from processor.reading import values
from processor.reading.context import Context
from processor.reading.errors import Unclear
from processor.reading.names import Names
from processor.reading.rulings.checker import RulingsChecker

_MISSIONS: dict[str, Mission] = {
    **{values.spelt(mission): mission for mission in EVERY_MISSION},
    "defense": "defence",
    "field ops": "field operations",
}


def mission_in(text: str) -> Mission:
    return values.one_of(text, _MISSIONS, "a mission")


def units_in(names: list[str], context: Context) -> list[str]:
    """Of any size. "Guards" is that brigade, though regiments have the word in their names."""
    units = context.army.units
    every = Names({name: name for name in units.above}, "unit", "the rulebook has")
    brigades = {f"{fold(name)} brigade": name for name in units.brigades}

    def find(written: str) -> str:
        bare = fold(written).removeprefix("the ")
        if bare in values.EVERYONE:
            return ALL
        known = every.exactly(written) or every.exactly(bare) or brigades.get(bare)
        return known or context.rows("regiments").exactly(written) or every.find(written)

    return [*dict.fromkeys(find(name) for name in names if name)]


class FrontChecker:
    """Like `RulingsChecker`, to whose rulings it adds."""

    def __init__(self, checker: RulingsChecker) -> None:
        self._checker, self._rulings = checker, checker.rulings
        self._army, self._month, self._cast = (
            checker.context.army,
            checker.context.month,
            checker.context.cast,
        )
        self._ruled: set[tuple[str, str]] = set()

    def _once(self, unit: str, slug: str) -> None:
        if (unit, slug) in self._ruled:
            whom = self._cast.name_of(slug) if slug else unit
            raise Unclear(f'"{whom}" is called out or excused already in this file. Keep one.')
        self._ruled.add((unit, slug))

    def call_out(self, given: dict[str, Any]) -> None:
        it, season = CallOut(**given), self._army.season
        is_a_call = bool(it.character or it.unit not in ("", FRONTIER))
        if not is_a_call and (it.since or not it.mission):
            raise Unclear('This calls out nobody. Add a "unit", or for the Frontier a "character".')
        if it.since and not season.begins <= it.since <= self._month:
            raise Unclear(
                f"This season began in {month_name(season.begins)}. "
                f'For "since", name a month from then to {month_name(self._month)}.'
            )
        if it.character:
            self._checker.living(it.character)
            who = self._cast.characters[it.character]
            if self._rulings.absences.get(who.slug, who.absence):
                raise Unclear(f'{who.name} is absent, and so cannot march. Add an "end absences" ruling.')
            if who.service and not self._army.as_ruled((), self._rulings.excuse).is_recalled(who):
                raise Unclear(f"{who.name} is at the front already. Take this out.")
        if it.mission:
            self._refuse_a_second_mission(it)
        if is_a_call:
            self._once(it.unit, it.character)
        self._rulings.call_out.append(it)

    def _refuse_a_second_mission(self, it: CallOut) -> None:
        army = self._army.as_ruled([*self._rulings.call_out, it], self._rulings.excuse)

        def theatres_of(call: CallOut) -> set[str]:
            unit = army.unit_for(self._cast.characters[call.character]) if call.character else call.unit
            return set(map(army.theatre_of, army.units.armies if unit in ("", ALL) else [unit]))

        for other in self._rulings.call_out:
            if other.mission not in (None, it.mission) and theatres_of(other) & theatres_of(it):
                whose = "An army has" if army.season.is_summer else "Outside summer, all units share"
                raise Unclear(f'{whose} one mission, and "{other.mission}" is given above. Keep one.')

    def excuse(self, given: dict[str, Any]) -> None:
        it = Excuse(**given)
        if it.unit == FRONTIER:
            raise Unclear('The Frontier is always in the field. Excuse each of its men as a "character".')
        if it.character:
            self._checker.living(it.character)
        self._once(it.unit, it.character)
        self._rulings.excuse.append(it)

    def doubts_about(self, called_out: dict[str, str]) -> Iterator[str]:
        """A GM who has kept the front by hand will have its men down as absent."""
        unit = called_out.get("unit")
        for who in self._cast.characters.values() if unit else ():
            is_absent = who.alive and who.regiment and self._rulings.absences.get(who.slug, who.absence)
            if is_absent and unit in self._army.units.line_to(who.regiment):
                yield f'{who.name} is absent, and so will not march unless you add an "end absences" ruling.'
