"""Playing a campaign on with rivals, to see what its rules or some others would do. Nothing of it changes."""

from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from msgspec import Struct

from processor.campaign.folder.files import SETTINGS, Progress, read_at_most, silent
from processor.campaign.folder.paths import Folder
from processor.campaign.folder.written import Written
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.publish.reports import look_of
from processor.campaign.roster.edit import check_number_of_rivals
from processor.game.house_rules import HouseRules
from processor.game.month.simulation import (
    MONTHS_IN_A_YEAR,
    Year,
    all_as_rivals,
    months_of_rivals,
    new_town,
    year_of,
)
from processor.problems import Refusal, Remedy, errors_in
from processor.reading import limits, values
from processor.reading.errors import refusing
from processor.reading.text import one_line
from processor.reports.gm.simulation import Simulated, changes_between, simulation_page
from processor.store import months

_PAGE = "index.html"


class Asked(Struct):
    """With no `rivals` it plays the campaign's own characters. `settings` stand in for campaign.yaml."""

    years: int = 10
    rivals: int | None = None
    seed: str = "1"
    settings: bytes | None = None
    file: str = SETTINGS  # that they came from


def usual_simulation(folder: Folder) -> Asked:
    """Of his own characters, or if he has none yet, of a fair-sized town."""
    has_characters = any(who.alive for who in OpenMonth(folder).state.characters.values())
    return Asked(rivals=None if has_characters else 30)


def settings_to_try(path: Path) -> bytes:
    return read_at_most(path, limits.SETTINGS_BYTES)


def simulate(folder: Folder, asked: Asked, progress: Progress = silent, compare: bool = True) -> Simulated:
    """Play the rules that are tried, and to `compare` them, the present ones too if they differ."""
    now = OpenMonth(folder)
    seed = _checked(asked, now)
    present, tried = _rules(asked, now)
    changes = changes_between(present, tried) if compare else []
    played, months_in_all = count(), asked.years * MONTHS_IN_A_YEAR * (2 if changes else 1)

    def years_under(rules: HouseRules) -> Iterator[Year]:
        state = (
            new_town(folder.code.name, now.month, asked.rivals, rules, seed)
            if asked.rivals
            else all_as_rivals(now.closing, rules, now.roster + now.adopted)
        )
        records = months_of_rivals(state, rules, seed)
        for number in range(1, asked.years + 1):
            year = []
            for record in islice(records, MONTHS_IN_A_YEAR):
                progress("Playing the months", next(played), months_in_all)
                year.append(record)
            yield year_of(number, year)

    years, before = [*years_under(tried)], [*years_under(present)] if changes else []
    has_a_court = tried.court or present.court
    return Simulated(folder.settings.name, seed, asked.rivals, has_a_court, years, before, changes)


def _checked(asked: Asked, now: OpenMonth) -> str:
    """Refuse what cannot be played, and give the seed as it will be used."""
    if not 1 <= asked.years <= limits.SIMULATED_YEARS:
        raise Refusal(f"Ask for 1 to {limits.SIMULATED_YEARS} years.")
    if asked.rivals is not None:
        check_number_of_rivals(asked.rivals)
    if not asked.rivals and not any(who.alive for who in now.state.characters.values()):
        raise Refusal("There are no living characters to play. Say how many new rivals to start from.")
    if not asked.rivals and now.misfits:
        raise Refusal(
            "Correct these in the roster, or the house rules that they do not fit.",
            now.misfits,
            remedies=[Remedy("roster set")],
        )
    with refusing():
        return values.phrase(one_line(asked.seed.encode(errors="replace").decode()), limits.NAME)


def _rules(asked: Asked, now: OpenMonth) -> tuple[HouseRules, HouseRules]:
    """The present rules, and those to try. A change that is saved but has yet to be played is one to try."""
    folder = now.folder
    if asked.settings is not None:
        settings, problems = folder.settings_in(asked.settings, {}, asked.file)
        if errors_in(problems):
            raise Refusal(f"Mend {asked.file}, and try again.", errors_in(problems))
        return now.rules, settings.rules
    if not folder.months_run:
        return now.rules, now.rules
    with folder.database.reading() as connection:
        return months.load_rules(connection, folder.months_run[-1]), now.rules


def write_page(folder: Folder, simulated: Simulated) -> Path:
    page = simulation_page(simulated, look_of(folder))
    place = Written(folder.root, folder.root / "simulation", "simulation")
    with place.afresh(last=_PAGE) as write:
        write(_PAGE, page)
    return place.folder / _PAGE
