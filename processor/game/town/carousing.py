"""Carousing, at his own expense or his host's."""

from processor.game.events import Happening, Why
from processor.game.names import Slug
from processor.game.town.outings import ExtraSkipped, Outing
from processor.game.turn import Turn


class Caroused(Happening, frozen=True):
    cost: int
    sp: int
    host: Slug = ""  # if he paid


def carouse(turn: Turn, outing: Outing) -> None:
    if not (outing.week.carouse or outing.week.activity == "carouse"):
        return
    who, host, figures = outing.who, outing.host, turn.activities["carouse"]
    cost = figures.cost_at(who.level)
    payer = host if host and turn.orders_of(host.slug).treat_guests and cost <= host.cash else who
    if who.level < figures.minimum_sl or cost > payer.cash:
        why: Why = "level" if who.level < figures.minimum_sl else "cash"
        turn.tell(ExtraSkipped(who.slug, outing.number, "carouse", why))
        return
    if payer is who:
        turn.ledger.post(who, "cash", -cost, "activity", detail="carouse")
    else:
        turn.ledger.post(payer, "cash", -cost, "treat", who.slug)
    turn.reward(who, "carouse", "carouse")
    turn.tell(Caroused(who.slug, outing.number, cost, figures.sp, "" if payer is who else payer.slug))
