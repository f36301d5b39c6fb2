"""Who has sent orders: NMR, absence, standing orders and press."""

from collections.abc import Mapping

from processor.game.characters import Character
from processor.game.events import News
from processor.game.month.turn import Turn
from processor.game.names import Slug
from processor.game.orders import Orders


def has_a_player(slug: Slug, players: Mapping[Slug, int]) -> bool:
    """The GM owes no orders for his own characters.

    A campaign with no addresses at all is played by hand, and there everyone has a player.
    """
    return slug in players or not players


def call_the_roll(turn: Turn) -> None:
    for who in turn.everyone():
        orders = turn.inputs.orders.get(who.slug)
        if not who.alive:
            if orders and orders != _orders_of_the_dead(orders):
                turn.skip(who.slug, "orders", "dead")
        elif orders:
            _take_orders(turn, who, orders)
        else:
            _do_without(turn, who)


def _orders_of_the_dead(orders: Orders) -> Orders:
    return Orders(
        orders.character,
        new_character=orders.new_character,
        pronouns=orders.pronouns,
        to_the_gm=orders.to_the_gm,
    )


def _take_orders(turn: Turn, who: Character, orders: Orders) -> None:
    who.nmr, who.away_until = 0, orders.away_until
    if orders.away_until:
        turn.tell(who.slug, "away", what=orders.away_until)
        turn.news.append(News("away", who.slug, what=orders.away_until))
    if (standing := who.standing.changed_by(orders)) != who.standing:
        who.standing = standing
        turn.tell(who.slug, "standing_changed")
    if orders.press:
        turn.press[who.slug] = orders.press


def _do_without(turn: Turn, who: Character) -> None:
    if who.is_away_in(turn.month):
        turn.tell(who.slug, "away", what=who.away_until or "")
        return
    who.away_until = None
    if has_a_player(who.slug, turn.inputs.players):
        who.nmr += 1
        turn.tell(who.slug, "nmr", number=who.nmr)
    else:
        who.nmr = 0
