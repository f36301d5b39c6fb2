"""Step 2: payments, then purchases (36.17)."""

from processor.game.characters import Character
from processor.game.month.turn import Turn
from processor.game.orders import Payment


def pay_and_buy(turn: Turn) -> None:
    senders = list(turn.with_orders())
    # Money received in this step cannot be passed on in it, so no one's place in the alphabet matters.
    purses = [who.cash for who, _ in senders]
    for (who, orders), purse in zip(senders, purses, strict=True):
        for payment in orders.pay:
            purse -= _pay(turn, who, payment, purse)
    for who, orders in senders:
        for weapon in orders.buy:
            _buy(turn, who, weapon)


def _pay(turn: Turn, who: Character, payment: Payment, purse: int) -> int:
    if why := turn.bar_between(who.slug, payment.to) or ("cash" if payment.amount > purse else ""):
        turn.skip(who.slug, "pay", why, payment.to, payment.amount)
        return 0
    turn.ledger.post(who, "cash", -payment.amount, "paid", payment.to)
    turn.ledger.post(turn.characters[payment.to], "cash", payment.amount, "received", who.slug)
    turn.tell(who.slug, "paid", payment.to, number=payment.amount)
    turn.tell(payment.to, "received", who.slug, number=payment.amount)
    return payment.amount


def _buy(turn: Turn, who: Character, weapon: str) -> None:
    price = turn.rules.weapons[weapon].price
    if weapon in who.weapons:
        turn.tell(who.slug, "bought", what=weapon, why="owned")
    elif price > who.cash:
        turn.tell(who.slug, "bought", what=weapon, number=price, why="cash")
    else:
        turn.ledger.post(who, "cash", -price, "bought", what=weapon)
        who.weapons += (weapon,)
        turn.tell(who.slug, "bought", what=weapon, number=price)
