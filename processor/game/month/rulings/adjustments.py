"""The GM's changes to figures and to his own columns."""

from processor.game.characters import Character
from processor.game.events import Note
from processor.game.ledger import Reason
from processor.game.rulings import Adjustment, Rewording
from processor.game.turn import Turn
from processor.game.versions import CHARGES_WAIT


class RulingLimited(Note, frozen=True):
    account: str


class Reworded(Note, frozen=True):
    column: str
    text: str
    reason: str


class ChargeUnpaid(Note, frozen=True):
    amount: int
    reason: str


def must_wait(adjustment: Adjustment, cash: int) -> bool:
    """A charge that cannot be met waits, whole, for the month's end."""
    return adjustment.account == "cash" and cash + adjustment.amount < 0


def collect_charge(turn: Turn, charge: Adjustment) -> None:
    who = turn.characters[charge.character]
    taken = turn.ledger.post(who, "cash", charge.amount, "ruling", detail=charge.reason)
    if taken != charge.amount:
        turn.tell(ChargeUnpaid(who.slug, int(taken - charge.amount), charge.reason))


def adjust(turn: Turn, adjustment: Adjustment) -> None:
    who = turn.characters[adjustment.character]
    if turn.version >= CHARGES_WAIT and must_wait(adjustment, who.cash):
        turn.charges.setdefault(who.slug, []).append(adjustment)
        return
    made = turn.ledger.post(who, adjustment.account, adjustment.amount, "ruling", detail=adjustment.reason)
    if made != adjustment.amount:
        turn.tell(RulingLimited(who.slug, adjustment.account))


def reword(turn: Turn, it: Rewording) -> None:
    set_column(turn, turn.characters[it.character], it.column, it.text, "ruling")
    if turn.rules.who_sees(it.column) != "gm":
        turn.tell(Reworded(it.character, it.column, it.text, it.reason))


def set_column(turn: Turn, who: Character, column: str, value: int | str, reason: Reason) -> None:
    """The ledger follows a number to its new value, or to nothing if text takes its place."""
    turn.ledger.post(who, column, (value if isinstance(value, int) else 0) - who.number_in(column), reason)
    who.columns = {name: held for name, held in (who.columns | {column: value}).items() if held != ""}
