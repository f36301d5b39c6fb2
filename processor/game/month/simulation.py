"""A town played on by rivals alone, with dice of its own, and the figures of each year."""

from collections.abc import Iterator, Sequence
from statistics import median

from msgspec import Struct
from msgspec.structs import replace

from processor.game.calendar import Month, later
from processor.game.characters import RosterRow, Standing
from processor.game.codes import CODES
from processor.game.dice import KeyedDice
from processor.game.events import Died
from processor.game.house_rules import HouseRules
from processor.game.month import play_month, with_roster
from processor.game.month.newcomers import filled_in
from processor.game.plans import SWORDS
from processor.game.record import FOUGHT, Inputs, MonthRecord, State
from processor.game.rivals import Adviser
from processor.game.rivals.names import blank_rivals
from processor.game.turn.directory import Directory

MONTHS_IN_A_YEAR = 12


class Year(Struct):
    """Twelve months to the end of `until`. Levels, cash, titles and posts are of those then `living`."""

    year: int
    until: Month
    living: int
    median_sl: float
    top_sl: int
    changed_level: int  # how many ended it at another level than they began it, or than they joined at
    median_cash: float
    duels: int
    pistol_duels: int
    deaths: int
    titled: int
    posts: int


def _dice(seed: str, month: Month) -> KeyedDice:
    """The prefix keeps them from being a campaign's, even if the seed is its secret."""
    return KeyedDice(f"simulation/{seed}", month)


def all_as_rivals(state: State, rules: HouseRules, roster: Sequence[RosterRow] = ()) -> State:
    """The living lose their standing orders and any leave of absence, since a rival has neither."""
    state = with_roster(state, [*roster], rules)
    people = {
        slug: replace(who, rival=True, standing=Standing(), away_until=None, nmr=0) if who.alive else who
        for slug, who in state.characters.items()
    }
    return replace(state, characters=people)


def new_town(code: str, month: Month, rivals: int, rules: HouseRules, seed: str) -> State:
    dice = _dice(seed, month)
    rows = [filled_in(row, CODES[code], rules, dice) for row in blank_rivals(rivals, (), rules, dice)]
    return with_roster(State(code, month), rows, rules)


def months_of_rivals(state: State, rules: HouseRules, seed: str) -> Iterator[MonthRecord]:
    """It has no end."""
    while True:
        orders = Adviser(Directory(state, rules)).orders_of_the_rivals()
        record = play_month(state, Inputs(orders), rules, _dice(seed, state.month), with_hints=False)
        yield record
        state = _without_the_long_gone(record.closing)


def _without_the_long_gone(state: State) -> State:
    """Or each year would take longer than the last. No rule looks back to them."""
    recent = later(state.month, -MONTHS_IN_A_YEAR)
    people = {slug: who for slug, who in state.characters.items() if who.alive or (who.left or "") > recent}
    return replace(state, characters=people)


def year_of(number: int, months: list[MonthRecord]) -> Year:
    living = [who for who in months[-1].closing.characters.values() if who.alive]
    began = {slug: it.level for record in reversed(months) for slug, it in record.opening.items()}
    duels = [affair for record in months for affair in record.affairs if affair.result in FOUGHT]
    rules = months[-1].rules
    return Year(
        year=number,
        until=months[-1].month,
        living=len(living),
        median_sl=median([who.level for who in living] or [0]),
        top_sl=max((who.level for who in living), default=0),
        changed_level=sum(who.level != began.get(who.slug, who.level) for who in living),
        median_cash=median([who.cash for who in living] or [0]),
        duels=len(duels),
        pistol_duels=sum(affair.weapons != SWORDS for affair in duels),
        deaths=sum(isinstance(news, Died) for record in months for news in record.news),
        titled=sum(bool(who.title) for who in living) * rules.court,
        posts=sum(bool(who.post) for who in living) * rules.court,
    )
