"""Step 2: payments and purchases (36.17), and the town's loans, clubs and ranks."""

from processor.game.characters import Character
from processor.game.events import Note, Skipped
from processor.game.names import Slug
from processor.game.orders import Payment
from processor.game.town.clubs import change_club
from processor.game.town.loans import borrow, repay
from processor.game.town.ranks import buy_ranks
from processor.game.town.regiments import resign
from processor.game.turn import Turn


class Paid(Note, frozen=True):
    to: Slug
    amount: int


class Received(Note, frozen=True):
    payer: Slug
    amount: int


class PaymentSkipped(Skipped, frozen=True, kw_only=True):
    amount: int


class Bought(Note, frozen=True):
    weapons: str
    price: int


class PurchaseSkipped(Skipped, frozen=True, kw_only=True):
    weapons: str


def obey_premonthly_orders(turn: Turn) -> None:
    senders = list(turn.with_orders())
    for who, orders in senders:
        if orders.borrow:
            borrow(turn, who, orders.borrow)
    # Money received in this step cannot be passed on in it, so no one's place in the alphabet matters.
    purses = [who.cash for who, _ in senders]
    for (who, orders), purse in zip(senders, purses, strict=True):
        for payment in orders.pay:
            purse -= _pay(turn, who, payment, purse)
    for who, orders in senders:
        if orders.repay:
            repay(turn, who, orders.repay)
        for weapon in orders.buy:
            _buy(turn, who, weapon)
        change_club(turn, who, orders)
        if orders.resign:
            resign(turn, who)
    buy_ranks(turn, senders)


def _pay(turn: Turn, who: Character, payment: Payment, purse: int) -> int:
    why = turn.bar_between(who.slug, payment.to) or ("cash" if payment.amount > purse else None)
    if why := why or ("debt" if turn.rules.town and payment.amount > purse - who.debt else None):
        turn.tell(PaymentSkipped(who.slug, "pay", why, payment.to, amount=payment.amount))
        return 0
    turn.ledger.post(who, "cash", -payment.amount, "paid", payment.to)
    turn.ledger.post(turn.characters[payment.to], "cash", payment.amount, "received", who.slug)
    turn.tell(Paid(who.slug, payment.to, payment.amount))
    turn.tell(Received(payment.to, who.slug, payment.amount))
    return payment.amount


def _buy(turn: Turn, who: Character, weapon: str) -> None:
    price = turn.rules.weapons[weapon].price
    if weapon in who.weapons:
        turn.tell(PurchaseSkipped(who.slug, "buy", "owned", weapons=weapon))
    elif price > who.cash:
        turn.tell(PurchaseSkipped(who.slug, "buy", "cash", weapons=weapon))
    else:
        turn.ledger.post(who, "cash", -price, "bought", detail=weapon)
        who.weapons += (weapon,)
        turn.tell(Bought(who.slug, weapon, price))
