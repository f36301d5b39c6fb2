"""Step 3: withdrawals, challenges, answers and offers to second."""

from collections.abc import Callable
from typing import Literal

from processor.game.affairs import Affair, pair_of
from processor.game.events import Mishap, Note, Skipped
from processor.game.month.backing_out import reconcile, refuse, withdraw
from processor.game.names import Slug
from processor.game.orders import DuelOrder, Verb
from processor.game.plans import Answer
from processor.game.subjects.regiments.enemies import relation_of
from processor.game.turn import Turn


class Challenged(Note, frozen=True):
    opponent: Slug
    with_cause: bool


class StandingChallenge(Mishap, frozen=True):
    opponent: Slug


class Crossed(Note, frozen=True):
    opponent: Slug


class Answered(Note, frozen=True):
    challenger: Slug
    answer: Answer
    by: Literal["order", "standing", "default"]


class ApologyRejected(Note, frozen=True):
    challenger: Slug
    counts_as: Answer


class Planned(Note, frozen=True):
    opponent: Slug
    replaced: bool


class DuelOrderSkipped(Skipped, frozen=True):
    pass


class Offered(Note, frozen=True):
    duellist: Slug
    needed: bool


def exchange_challenges(turn: Turn) -> None:
    orders = [(who.slug, duel) for who, sent in turn.with_orders() for duel in sent.duels]
    orders += _standing_challenges(turn)
    orders.sort(key=lambda order: turn.characters[order[0]].by_name)
    steps: list[tuple[tuple[Verb, ...], Callable[[Turn, Slug, DuelOrder], None]]] = [
        (("withdraw",), _withdraw),
        (("challenge",), _challenge),
        (("accept", "refuse", "apologise", "plan for"), _answer),
    ]
    for verbs, obey in steps:
        for slug, order in orders:
            if order.verb not in verbs:
                continue
            if why := turn.bar_between(slug, order.opponent):
                turn.tell(DuelOrderSkipped(slug, order.verb, why, order.opponent))
            elif order.verb != "challenge" and pair_of(slug, order.opponent) in turn.sword_rulings:
                turn.tell(DuelOrderSkipped(slug, order.verb, "ruled", order.opponent))
            else:
                obey(turn, slug, order)
    for affair in turn.queue():
        if not any(map(turn.is_held_over, affair.sides)) and affair.pair not in turn.sword_rulings:
            _act_on_answer(turn, affair)
    _take_offers(turn)


def _standing_challenges(turn: Turn) -> list[tuple[Slug, DuelOrder]]:
    challenges = []
    for slug, rival in sorted(turn.causes) if turn.rules.town else ():
        who = turn.characters[slug]
        is_meant = who.standing.challenge == "all" or (
            who.standing.challenge == "enemies"
            and relation_of(who, turn.characters[rival], turn.rules) == "enemy"
        )
        if not is_meant or who.badly_hurt or turn.is_held_over(slug) or turn.bar_between(slug, rival):
            continue
        is_ordered = any(duel.opponent == rival for duel in turn.orders_of(slug).duels)
        if not (is_ordered or pair_of(slug, rival) in turn.affairs):
            turn.tell(StandingChallenge(slug, None, rival))
            challenges.append((slug, DuelOrder("challenge", rival)))
    return challenges


def _withdraw(turn: Turn, slug: Slug, order: DuelOrder) -> None:
    affair = turn.affairs.get(pair_of(slug, order.opponent))
    if affair is None:
        turn.tell(DuelOrderSkipped(slug, "withdraw", "no_affair", order.opponent))
    elif affair.challenger != slug:
        turn.tell(DuelOrderSkipped(slug, "withdraw", "not_challenger", order.opponent))
    else:
        withdraw(turn, affair)


def _challenge(turn: Turn, slug: Slug, order: DuelOrder) -> None:
    rival = order.opponent
    affair = turn.affairs.setdefault(pair_of(slug, rival), Affair(slug, rival, turn.month))
    _keep_plan(affair, slug, order)
    if slug in affair.issued_by:
        turn.tell(Planned(slug, rival, replaced=not order.plan.is_blank))
        return
    affair.issued_by.append(slug)
    has_cause = turn.has_cause(slug, rival)
    if not has_cause:
        turn.ledger.post(turn.characters[slug], "sp", turn.rules.sp.no_cause, "no_cause", rival)
    turn.tell(Challenged(slug, rival, has_cause))
    if slug == affair.challenged:
        # Challenges are taken in order of name, so the one queued is the earlier or the first by name.
        if has_cause and not turn.has_cause(rival, slug):
            affair.challenger, affair.challenged = slug, rival
        affair.answer = "accept"
        for side in affair.sides:
            turn.tell(Crossed(side, affair.opponent_of(side)))


def _answer(turn: Turn, slug: Slug, order: DuelOrder) -> None:
    rival = order.opponent
    affair = turn.affairs.get(pair_of(slug, rival))
    if affair is None:
        withdrawn = any(
            record.result == "withdrawn" and record.sides == (rival, slug) for record in turn.records
        )
        turn.tell(DuelOrderSkipped(slug, order.verb, "withdrawn" if withdrawn else "no_affair", rival))
    elif order.verb in ("accept", "refuse", "apologise"):
        if slug != affair.challenged:
            turn.tell(DuelOrderSkipped(slug, order.verb, "not_challenged", rival))
            return
        _keep_plan(affair, slug, order)
        affair.answer = order.verb
        turn.tell(Answered(slug, rival, order.verb, "order"))
    else:
        _keep_plan(affair, slug, order)
        turn.tell(Planned(slug, rival, replaced=not order.plan.is_blank))


def _keep_plan(affair: Affair, slug: Slug, order: DuelOrder) -> None:
    """A new plan replaces the old one whole, and a bare verb keeps it."""
    if not order.plan.is_blank:
        affair.plans[slug] = order.plan
    if order.unclear or not order.plan.is_blank:
        affair.unclear = [side for side in affair.unclear if side != slug] + [slug] * order.unclear


def _act_on_answer(turn: Turn, affair: Affair) -> None:
    challenger, challenged = affair.sides
    has_cause = turn.has_cause(challenger, challenged)
    if affair.answer is None and affair.issued < turn.month:
        standing = turn.characters[challenged].standing
        affair.answer = standing.answer_to(has_cause)
        turn.tell(
            Answered(challenged, challenger, affair.answer, "standing" if standing.answer else "default")
        )
    if affair.answer == "apologise":
        if affair.plan_of(challenger).accept_apology is not False:
            reconcile(turn, affair, challenged)
            return
        affair.answer = "accept" if has_cause else "refuse"
        turn.apologies_rejected.add(affair.pair)
        turn.tell(ApologyRejected(challenged, challenger, affair.answer))
    if affair.answer == "refuse":
        refuse(turn, affair)


def _take_offers(turn: Turn) -> None:
    affairs_of = turn.affairs_of({slug for _, orders in turn.with_orders() for slug in orders.second_for})
    for who, orders in turn.with_orders():
        for duellist in orders.second_for:
            affairs = [affair for affair in affairs_of[duellist] if who.slug not in affair.sides]
            for affair in affairs:
                if who.slug not in affair.offers.setdefault(duellist, []):
                    affair.offers[duellist].append(who.slug)
            turn.tell(Offered(who.slug, duellist, needed=bool(affairs)))
