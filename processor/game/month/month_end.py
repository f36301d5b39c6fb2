"""Step 6: income, monthly SP, upkeep, Social Level, insults, new characters, and the standings."""

from processor.game.affairs import Cause, pair_of
from processor.game.calendar import later
from processor.game.characters import Character, RosterRow
from processor.game.events import Fell, Insult, Note, Rose, Skipped
from processor.game.month.newcomers import filled_in
from processor.game.month.rulings import CauseGained
from processor.game.month.rulings.adjustments import collect_charge
from processor.game.month.rulings.recurring import end_what_has_run_out, pay_for_items, receive_items
from processor.game.month.rulings.roster import enter
from processor.game.names import Slug, slug_of
from processor.game.orders import Orders
from processor.game.town import clubs, company, ladies, loans, ranks
from processor.game.town.causes import excuse_causes, is_held_against_him, pay_for_unused_cause
from processor.game.turn import Turn


class CauseLapsed(Note, frozen=True):
    against: Slug


class LivedConspicuously(Note, frozen=True):
    cost: int


class LivedPlainly(Skipped, frozen=True):
    pass


class UpkeepUnpaid(Note, frozen=True):
    cost: int


class Insulted(Note, frozen=True):
    insulted: Slug


class Succeeded(Note, frozen=True):
    heir: Slug


def sp_to_stay(level: int) -> int:
    return level


def sp_to_rise(level: int) -> int:
    return 3 * (level + 1)


def end_month(turn: Turn) -> None:
    # Before the levels are judged, so that a house rule's cost counts in the month that it is paid.
    unused = _lapse_causes(turn)
    for who in turn.everyone():
        if who.alive:
            _receive_money(turn, who)
        for charge in turn.charges.get(who.slug, ()):
            collect_charge(turn, charge)
        if who.alive:
            _keep_station(turn, who, unused.get(who.slug))
            end_what_has_run_out(turn, who)
    for who in turn.everyone():
        if orders := turn.inputs.orders.get(who.slug):
            _insult(turn, who, orders)
            _succeed(turn, who, orders)
    _rank(turn)


def _receive_money(turn: Turn, who: Character) -> None:
    turn.ledger.post(who, "cash", who.income, "income")
    if turn.rules.town:
        ranks.draw_pay(turn, who)
        ladies.receive_allowance(turn, who)
    receive_items(turn, who)


def _keep_station(turn: Turn, who: Character, unused_against: Slug | None) -> None:
    """His bills, the SP for his position, his upkeep and his level. The absent have none of these."""
    if not who.absence and turn.rules.town:
        _keep_station_in_town(turn, who, unused_against)
    elif not who.absence:
        pay_for_items(turn, who)
        turn.ledger.post(who, "sp", who.monthly_sp * turn.rules.society, "monthly_sp")
    if turn.rules.society and not who.absence:
        _judge_level(turn, who, upkeep_paid=_pay_upkeep(turn, who))
    elif turn.orders_of(who.slug).conspicuous:
        turn.tell(LivedPlainly(who.slug, "conspicuous", "absent" if turn.rules.society else "unknown"))


def _keep_station_in_town(turn: Turn, who: Character, unused_against: Slug | None) -> None:
    rules, post = turn.rules, turn.ledger.post
    loans.call_in_loans(turn, who)
    pay_for_items(turn, who)
    mounted = ranks.pay_for_horses(turn, who)
    clubs.pay_dues(turn, who)
    supported = ladies.pay_support(turn, who)
    post(who, "sp", who.monthly_sp, "monthly_sp")
    if ranks.has_done_his_duty(turn, who) and mounted:
        post(who, "sp", ranks.sp_for_rank(who, rules), "rank", detail=ranks.title_of(who))
    post(who, "sp", clubs.sp_for_club(who, rules), "club", detail=who.club)
    if supported:
        post(who, "sp", ladies.sp_for_lady(who, turn.month, rules), "lady", detail=who.lady)
    company.judge_company(turn, who)
    if unused_against:
        pay_for_unused_cause(turn, who, unused_against)


def _lapse_causes(turn: Turn) -> dict[Slug, Slug]:
    """Gives those who must pay the town's price for an unused Cause, each with whom it was against."""
    unused: dict[Slug, Slug] = {}
    if turn.rules.town:
        excuse_causes(turn)
    for pair, causes in sorted(turn.causes.items()):
        if pair_of(*pair) in turn.affairs:
            continue
        (holder, against), lapsed = pair, [cause for cause in causes if cause.ends_with(turn.month)]
        causes[:] = [cause for cause in causes if cause not in lapsed]
        if turn.rules.town and any(is_held_against_him(turn, cause) for cause in lapsed):
            unused.setdefault(holder, against)
        if not causes:
            turn.spend_cause(holder, against)
            turn.tell(CauseLapsed(holder, against))
            if not (turn.rules.town or any(turn.characters[slug].absence for slug in pair)):
                cost = turn.rules.lapsed_cause_cost
                turn.ledger.post(turn.characters[holder], "sp", -cost, "cause_lapsed", against)
    return unused


def _pay_upkeep(turn: Turn, who: Character) -> bool:
    fees, ordered = turn.rules.fees, turn.orders_of(who.slug).conspicuous
    if ordered or (ordered is None and who.standing.conspicuous and turn.rules.town):
        cost = fees["conspicuous_per_sl"] * who.level
        if cost <= who.cash:
            turn.tell(LivedConspicuously(who.slug, cost))
            turn.ledger.post(who, "cash", -cost, "conspicuous")
            turn.ledger.post(who, "sp", turn.rules.sp.conspicuous, "conspicuous")
            return True
        turn.tell(LivedPlainly(who.slug, "conspicuous", "cash"))
    cost = fees["upkeep_per_sl"] * who.level
    paid = turn.ledger.post(who, "cash", -cost, "upkeep") == -cost
    if not paid:
        turn.tell(UpkeepUnpaid(who.slug, cost))
    return paid


def _judge_level(turn: Turn, who: Character, upkeep_paid: bool) -> None:
    if not upkeep_paid or who.sp < sp_to_stay(who.level):
        if turn.ledger.post(who, "level", -1, "fell", detail="" if upkeep_paid else "upkeep"):
            turn.news.append(Fell(who.slug))
    elif who.sp >= sp_to_rise(who.level) and not (turn.rules.town and who.in_default):
        turn.ledger.post(who, "level", 1, "rose")
        turn.news.append(Rose(who.slug))


def _insult(turn: Turn, who: Character, orders: Orders) -> None:
    if not orders.insult:
        return
    if why := turn.bar_between(who.slug, orders.insult) if who.alive else "dead":
        turn.tell(Skipped(who.slug, "insult", why, orders.insult))
        return
    turn.grant(Cause(orders.insult, who.slug, "insult", later(turn.month), excused=turn.rules.town))
    turn.news.append(Insult(who.slug, orders.insult))
    turn.tell(Insulted(who.slug, orders.insult))
    turn.tell(CauseGained(orders.insult, who.slug, "insult"))


def _succeed(turn: Turn, who: Character, orders: Orders) -> None:
    if not (name := orders.new_character):
        return
    slug = slug_of(name)
    if who.fate != "dead":
        turn.tell(Skipped(who.slug, "new character", "alive"))
    elif who.successor:
        turn.tell(Skipped(who.slug, "new character", "once"))
    elif turn.is_taken(name):
        turn.tell(Skipped(who.slug, "new character", "name_taken"))
    else:
        enter(turn, filled_in(RosterRow(slug, name, orders.pronouns), turn.code, turn.rules, turn.dice))
        who.successor = slug
        turn.tell(Succeeded(who.slug, slug))


def _rank(turn: Turn) -> None:
    """Social Level first, then the month's SP, then lifetime SP. Equals share a place."""
    for who in turn.everyone():
        who.lifetime_sp += who.sp
        who.place = None
    places: dict[tuple[int, int, int], int] = {}
    ranked = sorted(turn.living(), key=_merit, reverse=True)
    for number, who in enumerate(ranked, 1):
        who.place = places.setdefault(_merit(who), number)


def _merit(who: Character) -> tuple[int, int, int]:
    return who.level, who.sp, who.lifetime_sp
