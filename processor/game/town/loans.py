"""Borrowing, repaying and defaulting."""

from typing import Literal

from msgspec.structs import replace

from processor.game.calendar import Month, later
from processor.game.characters import Character, Loan
from processor.game.events import Happening, Mishap, Skipped
from processor.game.house_rules import HouseRules
from processor.game.town.news import AFTER, Default
from processor.game.turn import Turn


class Borrowed(Happening, frozen=True):
    amount: int
    owed: int
    due: Month


class LoanRefused(Skipped, frozen=True, kw_only=True):
    credit: int


class Repaid(Happening, frozen=True):
    amount: int
    debt: int  # what is left


class LoanFellDue(Mishap, frozen=True):
    amount: int
    unpaid: int


def credit_of(who: Character, rules: HouseRules) -> int:
    """What he can still borrow."""
    unused = who.level * rules.loans.limit_per_sl - sum(loan.principal for loan in who.loans)
    return 0 if who.in_default else max(unused, 0)


def borrow(turn: Turn, who: Character, amount: int) -> None:
    terms, credit = turn.rules.loans, credit_of(who, turn.rules)
    if amount > credit:
        turn.tell(LoanRefused(who.slug, "borrow", "default" if who.in_default else "limit", credit=credit))
        return
    loan = Loan(amount, amount - (-amount * terms.interest // 100), later(turn.month, terms.months))
    who.loans += (loan,)
    turn.ledger.post(who, "cash", amount, "borrowed")
    turn.tell(Borrowed(who.slug, None, amount, loan.owed, loan.due))


def repay(turn: Turn, who: Character, offered: int | Literal["all"]) -> None:
    amount = who.debt if offered == "all" else min(offered, who.debt)
    if not 0 < amount <= who.cash:
        turn.tell(Skipped(who.slug, "repay", "cash" if amount else "no_debt"))
        return
    turn.ledger.post(who, "cash", -amount, "repaid")
    who.loans = _paid_off(who.loans, amount)
    turn.tell(Repaid(who.slug, None, amount, who.debt))


def call_in_loans(turn: Turn, who: Character) -> None:
    if not (due := tuple(loan for loan in who.loans if loan.due <= turn.month)):
        return
    owed = sum(loan.owed for loan in due)
    paid = -int(turn.ledger.post(who, "cash", -owed, "loan_due"))
    unpaid = tuple(replace(loan, defaulted=True) for loan in _paid_off(due, paid))
    who.loans = unpaid + tuple(loan for loan in who.loans if loan.due > turn.month)
    turn.tell(LoanFellDue(who.slug, None, owed, owed - paid))
    if unpaid:
        turn.news.append(Default(who.slug, AFTER))


def _paid_off(loans: tuple[Loan, ...], amount: int) -> tuple[Loan, ...]:
    """Oldest first. The principal falls in proportion."""
    left = []
    for loan in loans:
        owed = max(loan.owed - amount, 0)
        amount -= loan.owed - owed
        if owed:
            left.append(replace(loan, owed=owed, principal=-(-loan.principal * owed // loan.owed)))
    return tuple(left)


def enter_debt(turn: Turn, who: Character, debt: int | None, due: Month | None) -> None:
    """As the roster gives it, with its interest, in place of any loans that he has."""
    debt, terms = who.debt if debt is None else debt, turn.rules.loans
    due = due or who.debt_due or later(turn.month, terms.months)
    still_in_default = who.in_default and due < turn.month
    who.loans = (Loan(debt * 100 // (100 + terms.interest), debt, due, still_in_default),) if debt else ()
