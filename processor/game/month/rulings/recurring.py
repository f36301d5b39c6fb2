"""Rulings that last: monthly items and absences."""

from processor.game.characters import Absence, Character, MonthlyItem
from processor.game.events import Absent, Note
from processor.game.names import fold
from processor.game.turn import Turn


class ItemBegun(Note, frozen=True):
    item: MonthlyItem


class ItemEnded(Note, frozen=True):
    name: str


class ItemUnpaid(Note, frozen=True):
    item: MonthlyItem


class IsAbsent(Note, frozen=True):
    absence: Absence


class AbsenceEnded(Note, frozen=True):
    pass


def change_what_recurs(turn: Turn) -> None:
    rulings = turn.inputs.rulings
    for slug, name in rulings.end_monthly:
        who = turn.characters[slug]
        who.monthly = _without(who.monthly, name)
        turn.tell(ItemEnded(slug, name))
    for slug, item in rulings.monthly:
        who = turn.characters[slug]
        who.monthly = (*_without(who.monthly, item.name), item)
        turn.tell(ItemBegun(slug, item))
    for slug, absence in rulings.absences.items():
        turn.characters[slug].absence = absence
        if absence:
            turn.news.append(Absent(slug, absence.until, absence.why))
        else:
            turn.tell(AbsenceEnded(slug))


def _without(items: tuple[MonthlyItem, ...], name: str) -> tuple[MonthlyItem, ...]:
    return tuple(item for item in items if fold(item.name) != fold(name))


def _running(turn: Turn, who: Character) -> list[MonthlyItem]:
    """One may have run out while he was dead."""
    return [item for item in who.monthly if item.until is None or turn.month <= item.until]


def receive_items(turn: Turn, who: Character) -> None:
    for item in _running(turn, who):
        turn.ledger.post(who, "cash", max(item.cash, 0), "monthly", detail=item.name)


def pay_for_items(turn: Turn, who: Character) -> None:
    """Each is paid whole or not at all, and brings its SP only if it is."""
    for item in _running(turn, who):
        if turn.cash_for_bills(who) + item.cash < 0:
            turn.tell(ItemUnpaid(who.slug, item))
        else:
            turn.ledger.post(who, "cash", min(item.cash, 0), "monthly", detail=item.name)
            turn.ledger.post(who, "sp", item.sp, "monthly", detail=item.name)


def end_what_has_run_out(turn: Turn, who: Character) -> None:
    for item in who.monthly:
        if item.until and item.until <= turn.month:
            who.monthly = _without(who.monthly, item.name)
            turn.tell(ItemEnded(who.slug, item.name))
    if who.absence and who.absence.until <= turn.month:
        who.absence = None
        turn.tell(AbsenceEnded(who.slug))
