"""Step 5: four weeks, one activity each (36.8), and healing."""

from typing import Literal

from processor.game.activities import WEEKS, Activity, Week
from processor.game.characters import MOST_SKILL, Character, Standing
from processor.game.events import Note, Skipped, Why
from processor.game.month.rulings.worksheet import rule_on_week
from processor.game.month.turn import Turn

REST = Week("rest")
Source = Literal["order", "standing", "default"]


class WeekSpent(Note, frozen=True):
    number: int
    week: Week
    by: Source


class WeekSkipped(Skipped, frozen=True, kw_only=True):
    number: int
    week: Week


def pass_weeks(turn: Turn) -> None:
    for who in turn.living():
        for number in range(1, WEEKS + 1):
            _pass_week(turn, who, number)


def week_for(ordered: tuple[Week | None, ...], standing: Standing, number: int) -> tuple[Week, Source]:
    """A week with no order takes the standing order, else rest."""
    if number <= len(ordered) and (week := ordered[number - 1]):
        return week, "order"
    if number <= len(standing.weeks) and (week := standing.weeks[number - 1]):
        return week, "standing"
    return REST, "default"


def _pass_week(turn: Turn, who: Character, number: int) -> None:
    rested = not who.absence and _spend_week(turn, who, number) == REST
    if who.health < who.max_health and who.slug not in turn.untreated:
        tenth = -(-who.max_health // 10)
        turn.ledger.post(
            who, "health", tenth * 2 if rested else tenth, "healed", detail="rest" if rested else ""
        )


def _spend_week(turn: Turn, who: Character, number: int) -> Week | None:
    """Gives what he did, if anything."""
    week, source = week_for(turn.orders_of(who.slug).weeks, who.standing, number)
    activity = turn.activities.get(week.activity)
    # A standing order can outlive its house rule.
    if why := _obstacle(who, activity) if activity else "unknown":
        turn.tell(WeekSkipped(who.slug, f"week {number}", why, week.other, number=number, week=week))
        return None
    turn.tell(WeekSpent(who.slug, number, week, source))
    post, activity = turn.ledger.post, turn.activities[week.activity]
    post(who, "cash", -_cost(who, activity), "activity", detail=week.activity)
    post(who, "cash", activity.cash_earned, "activity", detail=week.activity)
    post(who, "sp", activity.sp, "activity", detail=week.activity)
    post(who, "skill", activity.skill, "activity", detail=week.activity)
    rule_on_week(turn, who, number)
    return week


def _cost(who: Character, activity: Activity) -> int:
    return activity.cost + activity.cost_per_sl * who.level


def _obstacle(who: Character, activity: Activity) -> Why | None:
    if who.level < activity.minimum_sl:
        return "level"
    if activity.skill and who.skill >= MOST_SKILL and not (activity.sp or activity.cash_earned):
        return "top_skill"
    return "cash" if _cost(who, activity) > who.cash else None
