"""Step 5: four weeks, one activity each (36.8), and healing."""

from processor.game.activities import REST, WEEKS, Source, Week
from processor.game.characters import MOST_SKILL, Character, Standing
from processor.game.events import Note, Skipped, Why
from processor.game.month.rulings.worksheet import rule_on_week
from processor.game.swords.expertise import bar_to_practice, practise
from processor.game.turn import Turn


class WeekSpent(Note, frozen=True):
    """With the town it comes last in its week, and has what the week came to."""

    number: int
    week: Week
    by: Source
    cash: int = 0
    sp: int = 0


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


def week_of(turn: Turn, who: Character, number: int) -> tuple[Week, Source]:
    week, source = week_for(turn.orders_of(who.slug).weeks, who.standing, number)
    return turn.rules.told(week), source


def _pass_week(turn: Turn, who: Character, number: int) -> None:
    heal(turn, who, rested=not who.absence and _spend_week(turn, who, number) == REST)


def heal(turn: Turn, who: Character, rested: bool) -> None:
    if who.health < who.max_health and who.slug not in turn.untreated:
        tenth = -(-who.max_health // 10)
        turn.ledger.post(
            who, "health", tenth * 2 if rested else tenth, "healed", detail="rest" if rested else ""
        )


def _spend_week(turn: Turn, who: Character, number: int) -> Week | None:
    """Gives what he did, if anything."""
    week, source = week_of(turn, who, number)
    if why := "unknown" if week.needs_the_town else bar_to_activity(turn, who, week):
        skip_week(turn, who, number, week, why)
        return None
    turn.tell(WeekSpent(who.slug, number, week, source))
    do_activity(turn, who, week)
    rule_on_week(turn, who, number)
    return week


def skip_week(turn: Turn, who: Character, number: int, week: Week, why: Why) -> None:
    turn.tell(WeekSkipped(who.slug, f"week {number}", why, week.other, number=number, week=week))


def do_activity(turn: Turn, who: Character, week: Week) -> None:
    if week.row:
        practise(turn.ledger, who, week.row, turn.rules)
        return
    called = "pistol practice" if week.activity == "practice" and turn.rules.swords_fought else week.activity
    turn.ledger.post(
        who, "cash", -turn.activities[week.activity].cost_at(who.level), "activity", detail=called
    )
    turn.reward(who, week.activity, called)


def bar_to_activity(turn: Turn, who: Character, week: Week) -> Why | None:
    if week.row:
        return bar_to_practice(who, week.row, turn.rules)
    if not (activity := turn.activities.get(week.activity)):
        return "unknown"  # a standing order can outlive its house rule
    if who.level < activity.minimum_sl:
        return "level"
    if activity.skill and who.skill >= MOST_SKILL and not (activity.sp or activity.cash_earned):
        return "top_skill"
    return "cash" if activity.cost_at(who.level) > who.cash else None
