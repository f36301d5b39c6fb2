"""Who has sent orders: NMR, absence, standing orders and press."""

from collections.abc import Mapping

from processor.game.calendar import Month
from processor.game.characters import Character
from processor.game.declarations import given_in
from processor.game.events import Away, Note, Skipped
from processor.game.month.rulings.recurring import IsAbsent
from processor.game.names import Slug
from processor.game.orders import Orders
from processor.game.subjects.front.marching import reason_to_march, take_up_carried_sp
from processor.game.subjects.loopholes import is_in_his_first_month, judge_being_away
from processor.game.turn import HELD_FROM_NMR, Turn


class NoOrders(Note, frozen=True):
    months_running: int
    held_over: bool


class NoOrdersYet(Note, frozen=True):
    """It is his first month, and so no NMR."""


class StaysAway(Note, frozen=True):
    until: Month
    held_over: bool = True


class StandingChanged(Note, frozen=True):
    pass


class OrdersOfTheDead(Skipped, frozen=True):
    pass


def has_a_player(slug: Slug, players: Mapping[Slug, int]) -> bool:
    """The GM owes no orders for his own characters.

    A campaign with no addresses at all is played by hand, and there everyone has a player.
    """
    return slug in players or not players


def call_the_roll(turn: Turn) -> None:
    for who in turn.everyone():
        orders = turn.orders.get(who.slug)
        if not who.alive:
            if orders and any(
                "dead" not in key.on_form for key, _ in given_in(orders) if key.name != "character"
            ):
                turn.tell(OrdersOfTheDead(who.slug, "character", "dead"))
            continue
        take_up_carried_sp(turn, who)
        if orders:
            _take_orders(turn, who, orders)
        else:
            _do_without(turn, who)
        if who.absence:
            turn.tell(IsAbsent(who.slug, who.absence))
            if orders and orders.weeks:
                turn.tell(Skipped(who.slug, "weeks", "absent"))


def _take_orders(turn: Turn, who: Character, orders: Orders) -> None:
    before = who.standing
    who.nmr, who.away_until, who.standing = 0, orders.away_until, orders.standing_after(before)
    if orders.away_until:
        _stay_away(turn, who, orders.away_until)
        turn.news.append(Away(who.slug, orders.away_until))
    if who.standing != before:
        turn.tell(StandingChanged(who.slug))
    if orders.press:
        turn.press[who.slug] = orders.press


def _do_without(turn: Turn, who: Character) -> None:
    if who.away_until and turn.month <= who.away_until:
        _stay_away(turn, who, who.away_until)
        return
    who.away_until = None
    # One who has been sent home from the front could not know that he would owe any.
    was_at_the_front = turn.as_last_month_left_them.get(who.slug, who).at_the_front
    if was_at_the_front or not (has_a_player(who.slug, turn.inputs.players) and who.in_town):
        who.nmr = 0
    elif reason_to_march(who, turn.orders_of(who.slug), turn.army):
        pass  # the count stands for this month's duels, and ends as he marches
    elif is_in_his_first_month(who, turn):
        turn.tell(NoOrdersYet(who.slug))
    else:
        who.nmr += 1
        turn.tell(NoOrders(who.slug, who.nmr, who.nmr >= HELD_FROM_NMR))


def _stay_away(turn: Turn, who: Character, until: Month) -> None:
    judge_being_away(turn, who)
    turn.tell(StaysAway(who.slug, until, turn.is_held_over(who.slug)))
