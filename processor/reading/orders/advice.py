"""Warnings about orders that were understood, but are likely to fail.

They come from the opening state and one player's orders, so they can give away no one else's.
"""

from collections.abc import Iterator

from processor.game.affairs import WIFE, pair_of
from processor.game.events import Note, Skipped
from processor.game.month.forecast import Forecast
from processor.game.month.month_end import UpkeepUnpaid
from processor.game.month.premonthly import PurchaseSkipped
from processor.game.month.weeks import WeekSkipped
from processor.game.names import Slug
from processor.game.orders import NO_PLAN, SWORDS, Action, DuelOrder, Orders
from processor.problems import Problem
from processor.reading.context import Context
from processor.reading.orders.keys import WEEK_KEYS
from processor.reading.orders.reader import Reading

_WHY = {
    "cash": "you will not have the cash, unless someone pays you first",
    "gone": "{other} is no longer in the game",
    "same_player": "you play {other} too",
    "owned": "you own that pair already",
    "top_skill": "your Pistol Skill will be 10 already",
    "level": "your Social Level is too low",
    "unknown": "the house rules no longer have it",
    "dead": "this character is no longer in the game",
    "alive": "this character is not dead; it will count only if that changes this month",
    "once": "this character has a successor already",
    "name_taken": "that name is taken",
}


def advice_on(reading: Reading, orders: Orders, forecast: Forecast, context: Context) -> list[Problem]:
    warnings = [
        *(warning for note in forecast.notes for warning in _on_note(note, context)),
        *(warning for duel in orders.duels for warning in _on_duel(duel, orders, context)),
        *(("standing shots", text) for text in _on_shots(orders.standing_shots or (), None, context)),
    ]
    lines = dict.fromkeys(WEEK_KEYS, reading.lines.get("weeks", 0)) | reading.lines
    return [
        Problem(reading.file, lines.get(key) or lines["character"], text, "warning") for key, text in warnings
    ]


def _on_note(note: Note, context: Context) -> Iterator[tuple[str, str]]:
    if isinstance(note, UpkeepUnpaid):
        yield "", f"You will not have {note.cost} Cr for upkeep, which costs a Social Level. Spend less."
    elif isinstance(note, Skipped) and note.why in _WHY:
        order = {"conspicuous": "Conspicuous living", "character": 'All but "new character"'}.get(
            note.order, f'"{note.order}"'
        )
        if isinstance(note, WeekSkipped):
            order = f"Week {note.number} ({note.week})"
        elif isinstance(note, PurchaseSkipped):
            order = f"Buying {note.weapons}"
        other = context.cast.name_of(note.other) if note.other else ""
        yield note.order, f"{order} will be skipped: {_WHY[note.why].format(other=other)}."


def _on_duel(duel: DuelOrder, orders: Orders, context: Context) -> Iterator[tuple[str, str]]:
    me, rival, plan = orders.character, context.cast.characters[duel.opponent], duel.plan
    place = f"duel/{rival.slug}"
    affair = context.affairs.get(pair_of(me, rival.slug))
    causes = context.causes.get((me, rival.slug), [])
    if not rival.alive:
        yield place, f"This will be skipped: {rival.name} is no longer in the game."
    elif context.same_player(me, rival.slug):
        yield place, f"This will be skipped: you play {rival.name} too."
    elif duel.verb == "challenge":
        if (
            not causes
            and not (affair and me in affair.issued_by)
            and (cost := -context.rules.sp.no_cause) > 0
        ):
            yield (
                place,
                f"You hold no Cause against {rival.name}. Unless the GM grants it, this costs {cost} SP.",
            )
    elif affair is None:
        yield place, f"You have no affair with {rival.name} yet. This counts only if one begins this month."
    elif duel.verb != "plan for" and (duel.verb == "withdraw") != (affair.challenger == me):
        remedy = (
            '"plan for" or "withdraw"' if affair.challenger == me else '"accept", "refuse" or "apologise"'
        )
        yield place, f'"{duel.verb}" is for the other side, and will be skipped. Write {remedy}.'

    if duel.verb == "refuse" and plan != NO_PLAN:
        yield place, 'You give a plan, but are refusing, so there will be no duel. To fight, write "accept".'
    if rival.is_away_in(context.month) and duel.verb in ("challenge", "accept"):
        yield place, f"{rival.name} is away, so the affair may have to wait."

    owned = (*context.cast.characters[me].weapons, *orders.buy)
    if plan.weapons == SWORDS and WIFE in causes:
        yield f"{place}/weapons", "An affair over a wife is fought with pistols, so swords will be refused."
    elif plan.weapons not in (None, SWORDS, *owned):
        yield (
            f"{place}/weapons",
            f"You own no {plan.weapons}. Buy them, or the duel waits unless your opponent has some.",
        )
    for second in _absent((*plan.seconds, *filter(None, [plan.doctor])), context):
        yield place, f"{context.cast.name_of(second)} is no longer in the game, and cannot attend."
    repeats = plan.terms != "first shot"
    for text in _on_shots(plan.shots, plan.paces, context, repeats):
        yield f"{place}/shots", text


def _absent(named: tuple[Slug, ...], context: Context) -> list[Slug]:
    return [slug for slug in named if not context.cast.characters[slug].alive]


def _on_shots(
    shots: tuple[Action, ...], paces: int | None, context: Context, repeats: bool = True
) -> Iterator[str]:
    if repeats and shots and shots[-1].verb == "flinch":
        yield (
            "The last action repeats, so you would flinch at every exchange and lose SP each time. "
            'End with "fire".'
        )
    ranges = context.rules.ranges
    die = ranges[paces].die if paces else max(band.die for band in ranges.values())
    for action in shots:
        if any(number > die for number in action.numbers):
            yield (
                f'"{action}" names a number beyond the d{die}, which will be replaced. '
                f"Choose from 1 to {die}."
            )
