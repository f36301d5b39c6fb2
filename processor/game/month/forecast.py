"""What one player's orders would come to in a month when nobody else did anything."""

from msgspec import Struct
from msgspec.structs import replace

from processor.game.characters import Character
from processor.game.dice import KeyedDice
from processor.game.events import Note
from processor.game.house_rules import HouseRules
from processor.game.ledger import Line
from processor.game.month import play_month
from processor.game.names import Slug
from processor.game.orders import Orders
from processor.game.record import Inputs, State


class Forecast(Struct):
    opening_cash: int
    closing_cash: int
    cash: list[Line]
    notes: list[Note]


def forecast(state: State, orders: Orders, rules: HouseRules, players: dict[Slug, int]) -> Forecast:
    """Play the real month on a copy with no affairs, which can give away no dice and no one's orders."""
    slug = orders.character
    named = {slug, *(payment.to for payment in orders.pay), *filter(None, [orders.insult])}
    cast: dict[Slug, Character] = {name: state.characters[name] for name in named}
    alone = Inputs({slug: replace(orders, duels=(), second_for=())}, players=players)
    record = play_month(State(state.code, state.month, cast), alone, rules, KeyedDice("", state.month))
    return Forecast(
        cast[slug].cash,
        record.closing.characters[slug].cash,
        [line for line in record.ledger if line.character == slug and line.account == "cash"],
        [note for note in record.notes if note.character == slug],
    )
