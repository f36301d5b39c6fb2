"""How the rules play out with everything on, in towns of 30 rivals, and what each habit is worth."""

import statistics
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import islice, repeat
from pathlib import Path

from msgspec.structs import replace

from processor.campaign.create import found
from processor.campaign.open import looking
from processor.game.activities import PARTY, Invitation, Week
from processor.game.characters import Character
from processor.game.characters.soldiering import Conduct
from processor.game.dice import KeyedDice
from processor.game.house_rules import HouseRules
from processor.game.month import play_month
from processor.game.month.simulation import MONTHS_IN_A_YEAR, Year, months_of_rivals, new_town, year_of
from processor.game.orders import DuelOrder, Orders
from processor.game.record import Inputs
from processor.game.rivals import Adviser
from processor.game.turn.directory import Directory
from processor.game.turn.draft import club_week_of

START, RIVALS, YEARS = "1650-01", 30, 10
SEEDS = [str(number) for number in range(1, 13)]
_WITH_THE_HABIT = 10  # of the thirty, and their heirs after them


def _without(activity: str, orders: Orders, who: Character) -> Orders:
    drinking = Week("club" if who.club or orders.join_club else "bawdyhouse", carouse=True)
    return replace(
        orders, weeks=tuple(drinking if it and it.activity == activity else it for it in orders.weeks)
    )


def _conduct(conduct: Conduct) -> Callable[[Orders, Character], Orders]:
    return lambda orders, _: replace(
        orders, **{"bravery": None, "poltroonery": None, str(conduct.manner): conduct}
    )


def _refusing(orders: Orders, _: Character) -> Orders:
    refusals = tuple(DuelOrder("refuse", it.opponent) for it in orders.duels if it.verb != "challenge")
    return replace(orders, duels=refusals, insult=None, buy=())


def _hosting(orders: Orders, who: Character) -> Orders:
    party = Week(PARTY, guests="all", with_lady=bool(who.lady), carouse=True)
    return replace(orders, invite=(Invitation(club_week_of(who.slug), party),))


HABITS: dict[str, Callable[[Orders, Character], Orders]] = {
    "None, for comparison": lambda orders, _: orders,
    "Always shirking (`poltroonery: to 13`)": _conduct(Conduct("poltroonery", "to", 13)),
    "Shirking a little (`to 11`)": _conduct(Conduct("poltroonery", "to", 11)),
    "Never shirking": lambda orders, _: replace(orders, poltroonery=None),
    "Always reckless (`bravery: by 2`)": _conduct(Conduct("bravery", "by", 2)),
    "Never enlisting": lambda orders, who: _without("join regiment", replace(orders, volunteer=None), who),
    "Always volunteering": lambda orders, _: replace(orders, volunteer="yes"),
    "Never duelling": _refusing,
    "Never courting": lambda orders, who: _without("court", orders, who),
    "A party every month": _hosting,
}


def _years(rules: HouseRules, seed: str) -> list[Year]:
    months = months_of_rivals(new_town("engarde", START, RIVALS, rules, seed), rules, seed)
    return [year_of(number, [*islice(months, MONTHS_IN_A_YEAR)]) for number in range(1, YEARS + 1)]


def _lead_of(habit: str, rules: HouseRules, seed: str) -> tuple[float, int, int]:
    """By how much its men's mean level is above the others', their highest level, and their deaths."""
    state = new_town("engarde", START, RIVALS, rules, seed)
    his, leads = set([*state.characters][:: RIVALS // _WITH_THE_HABIT]), []
    highest = 0
    for _ in range(YEARS * MONTHS_IN_A_YEAR):
        orders = Adviser(Directory(state, rules)).orders_of_the_rivals()
        for slug in (slug for slug in his if state.characters[slug].alive):
            orders[slug] = HABITS[habit](orders[slug], state.characters[slug])
        state = play_month(
            state, Inputs(orders), rules, KeyedDice(seed, state.month), with_hints=False
        ).closing
        his |= {heir for slug in his if (heir := state.characters[slug].successor)}
        living = [who for who in state.characters.values() if who.alive]
        with_it, without = (
            [who.level for who in living if (who.slug in his) == has] for has in (True, False)
        )
        leads += [statistics.mean(with_it) - statistics.mean(without)] if with_it else []
        highest = max([highest, *with_it])
    return statistics.mean(leads), highest, sum(not state.characters[slug].alive for slug in his)


def report(scratch: Path) -> None:
    found(scratch / "town", "Balance", START, "engarde", secret="benchmark", play="all")
    rules = looking(scratch / "town").settings.rules
    with ProcessPoolExecutor() as pool:
        _print_aims([*pool.map(_years, repeat(rules), SEEDS)])
        print("\n| Habit | Lead in levels | Standard error | Highest level | Deaths a year |")
        print("|---|---|---|---|---|")
        for habit in HABITS:
            leads, highest, deaths = zip(
                *pool.map(_lead_of, repeat(habit), repeat(rules), SEEDS), strict=True
            )
            error = statistics.stdev(leads) / len(leads) ** 0.5
            lead, yearly = statistics.mean(leads), statistics.mean(deaths) / YEARS
            print(
                f"| {habit} | {lead:+.1f} | {error:.1f} | {statistics.mean(highest):.1f} | {yearly:.1f} |",
                flush=True,
            )


def _print_aims(towns: list[list[Year]]) -> None:
    aims: dict[str, tuple[list[float], float]] = {
        "Per cent who change level, in each year from the third": (
            [100 * year.changed_level / year.living for town in towns for year in town[2:]],
            100 / 3,
        ),
        "The highest Social Level of a town": ([max(year.top_sl for year in town) for town in towns], 16),
        "Per cent of a town's duels that are with pistols": (
            [100 * sum(it.pistol_duels for it in town) / sum(it.duels for it in town) for town in towns],
            10,
        ),
    }
    print("| Measure | Least | Median | Most | Aim | Reached in |\n|---|---|---|---|---|---|")
    for name, (figures, aim) in aims.items():
        spread = " | ".join(f"{it:.0f}" for it in (min(figures), statistics.median(figures), max(figures)))
        reached = sum(it >= aim for it in figures)
        print(f"| {name} | {spread} | {aim:.0f} | {reached} of {len(figures)} |")
    for figure in ("duels", "deaths", "titled", "posts"):
        mean = statistics.mean(getattr(year, figure) for town in towns for year in town[2:])
        print(f"\nMean {figure} in a year, from the third: {mean:.1f}.", end="", flush=True)
    print()
