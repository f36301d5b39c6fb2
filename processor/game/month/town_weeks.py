"""Step 5 with the town: week 1 for everyone, then week 2, and so on."""

from collections import Counter

from processor.game.activities import OF_THE_TOWN, WEEKS
from processor.game.events import Why
from processor.game.ledger import Line
from processor.game.month.rulings.worksheet import rule_on_week
from processor.game.month.weeks import (
    WeekSpent,
    bar_to_activity,
    do_activity,
    heal,
    skip_week,
    week_of,
)
from processor.game.names import Slug
from processor.game.swords.expertise import drill
from processor.game.town import (
    carousing,
    clubs,
    company,
    courting,
    enemies,
    gambling,
    ladies,
    regiments,
    toadying,
)
from processor.game.town.news import Seen
from processor.game.town.outings import Outing, fall_back, set_out
from processor.game.turn import Turn


def pass_weeks_in_town(turn: Turn) -> None:
    living = turn.living()
    for who in living:
        turn.diaries[who.slug].off_duty = who.badly_hurt
    for number in range(1, WEEKS + 1):
        first_line = len(turn.ledger.lines)
        outings = [
            set_out(turn, who, number, *week_of(turn, who, number)) for who in living if not who.absence
        ]
        _find_their_places(turn, outings)
        _spend_the_week(turn, outings)
        _reckon(turn, outings, turn.ledger.lines[first_line:])
        rested = {it.who.slug for it in outings if it.activity == "rest"}
        for who in living:
            turn.diaries[who.slug].rests += who.slug in rested
            heal(turn, who, who.slug in rested)


def _find_their_places(turn: Turn, outings: list[Outing]) -> None:
    """Hosts and guests, then the ladies' doors, then fallbacks."""
    for outing in outings:
        outing.barred = _bar(turn, outing)
    toadying.receive_guests(turn, outings)
    for outing in outings:
        _arrive(turn, outing)
    courting.open_the_doors(turn, outings)
    for outing in outings:
        if fall_back(turn, outing):
            outing.barred = _bar(turn, outing)
            _arrive(turn, outing)


def _bar(turn: Turn, outing: Outing) -> Why | None:
    """Why he cannot begin, whatever anyone else does."""
    who, week, rules = outing.who, outing.week, turn.rules
    if week.activity == "gamble" and not week.gamble:
        return "unknown"  # a standing order for what was once the GM's own activity
    if week.activity in ("carouse", "gamble") and outing.fallback and not _can_afford(turn, outing):
        return "cash"  # with no fallback he still goes, and only the extra is skipped
    match outing.activity:
        case "club":
            return clubs.bar_to_his_club(outing)
        case "toady":
            return toadying.bar_to_toadying(turn, outing)
        case "court":
            return courting.bar_to_courting(who, week.row, rules)
        case "visit mistress":
            return ladies.bar_to_seeing(who, week.lady)
        case "propose":
            why = ladies.bar_to_seeing(who, week.lady) or ladies.bar_to_proposing(who, turn.month, rules)
            return why or ("cash" if ladies.cost_of_proposing(who, rules) > who.cash else None)
        case "join regiment":
            return regiments.bar_to_applying(who, week.row, rules)
        case "duty":
            return None if who.regiment else "no_regiment"
        case "bawdyhouse":
            return None
    return bar_to_activity(turn, who, week)


def _can_afford(turn: Turn, outing: Outing) -> bool:
    """The carousing or the first bet that is his whole week's order, after any company that comes first."""
    who, bets, rules = outing.who, outing.week.gamble, turn.rules
    if outing.week.activity == "gamble" and bets:
        cost = gambling.stake_at(rules.clubs.get(who.club), bets)
    else:
        cost = turn.activities["carouse"].cost_at(who.level)
    first = 0 if who.club else company.cost_of_company(turn, who)
    return cost <= who.cash - (first if first <= who.cash else 0)


def _arrive(turn: Turn, outing: Outing) -> None:
    if outing.activity == "club":
        outing.club = outing.who.club
    if outing.club:
        if outing.week.with_lady:
            ladies.take_her_out(turn, outing)
        host = outing.host.slug if outing.host else ""
        turn.news.append(Seen(outing.who.slug, outing.number, outing.club, host, outing.lady))


def _spend_the_week(turn: Turn, outings: list[Outing]) -> None:
    """A host pays for his own carousing, and then for his guests', before he sits down to play."""
    out = [it for it in outings if it.club or it.activity == "bawdyhouse"]
    for outing in sorted(out, key=lambda it: it.host is not None):
        if not outing.club:
            company.buy_company(turn, outing)
        carousing.carouse(turn, outing)
    for outing in out:
        purse = gambling.gamble(turn, outing)
        if not outing.club:
            company.walk_home(turn, outing, purse)
    enemies.meet_enemies(turn, out)
    regiments.hear_applications(turn, outings)
    for outing in (it for it in outings if it.activity):
        if outing.activity == "visit mistress":
            ladies.visit(turn, outing)
        elif outing.activity == "propose":
            ladies.propose(turn, outing)
        elif outing.activity == "duty":
            turn.diaries[outing.who.slug].duty += 1
            drill(turn.ledger, outing.who, turn.rules)
        elif outing.activity not in OF_THE_TOWN:
            do_activity(turn, outing.who, outing.week)
        # A ruling on an order with two branches is for the one that asked for it.
        if turn.rules.is_ruled(outing.week) or not turn.rules.is_ruled(outing.ordered):
            rule_on_week(turn, outing.who, outing.number)


def _reckon(turn: Turn, outings: list[Outing], lines: list[Line]) -> None:
    totals: Counter[tuple[Slug, str]] = Counter()
    for line in lines:
        totals[line.character, line.account] += int(line.amount)
    for it in outings:
        if it.barred:
            skip_week(turn, it.who, it.number, it.week, it.barred)
        else:
            slug = it.who.slug
            turn.tell(WeekSpent(slug, it.number, it.week, it.by, totals[slug, "cash"], totals[slug, "sp"]))
