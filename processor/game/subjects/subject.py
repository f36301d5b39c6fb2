"""How a subject of the game is declared. docs/architecture.md has the recipe for a new one."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from processor.game.activities import Activity, Extra, Week
from processor.game.calendar import Month
from processor.game.characters import Character, RosterRow
from processor.game.declarations import Declaration, RowOf, Someone
from processor.game.events import Why
from processor.game.house_rules import HouseRules
from processor.game.ledger import Reason
from processor.game.orders import Orders
from processor.game.turn import Turn
from processor.game.turn.directory import Directory
from processor.game.turn.draft import Advice
from processor.game.turn.week import WeekInPlay

# Within a week, in this order. One who falls back does so after the doors, and has an arrival of his own.
Stage = Literal["setting out", "guests", "arrival", "doors", "going out", "week's end"]
# What an order or activity could name or would cost him, as plain JSON. If that is empty, it is not offered.
Offer: TypeAlias = Callable[[Character, Directory], object]


def _nothing(*_: object) -> None:
    return None


def _always(*_: object) -> bool:
    return True


class Table(NamedTuple):
    """A table of the house rules, which can be kept in a spreadsheet. `row` is what one row is called."""

    name: str
    row: str
    figure: str = ""  # what heads the second column, if each row is only one figure
    loosely_named: bool = False  # a new row must not be named so like a standard one as to pass for it


class OrderRule(Struct, frozen=True):
    """What a field of `Orders` does before the weeks, and whose mailed form has a line for it.

    `obey` is given the order's value. Where men compete, `obey_together` is given all who sent orders.
    """

    key: str
    obey: Callable[[Turn, Character, Any], None] = _nothing
    obey_together: Callable[[Turn, list[tuple[Character, Orders]]], None] = _nothing
    offer: Offer = _always


class Phrase(NamedTuple):
    """One way to write an activity: a pattern of folded words, then perhaps a name and more words."""

    words: str
    fills: str = ""  # the field of `Week` that the name is for
    then: str = ""
    is_certain: bool = True  # its words alone show the activity, so what follows must be meant for the name


class Wording(NamedTuple):
    """A way to give an order in plain words, besides its key's name and a value, which every key has.

    `words` is a pattern for a whole sentence, and `value` is made from its groups. With no `key`, it asks
    for what is done without an order.
    """

    key: str
    words: str
    value: str = r"\1"
    names: str = ""  # a table, of which the value must name a row
    beside: tuple[str, ...] = ()  # the activities with whose week it must stand, or it would be mere talk
    advice: str = ""  # it is no order, and he is told this


class ActivityRule(Declaration, frozen=True):
    """What a week can be spent on. Its `figures` are charged and given, and then it has its `effect`."""

    figures: Activity = Activity()
    names: Someone | RowOf | None = None
    placeholder: str = "NAME"  # for that name, in a form's hint
    extras: tuple[Extra, ...] = ()
    phrases: tuple[Phrase, ...] | None = None  # None: it is written as its own name
    can_be_a_fallback: bool = True
    is_offered: bool = True  # on the forms; if not, it is only understood
    called: str = ""  # in the accounts, if not by its name
    stands_for: "Callable[[Character, Week], ActivityRule | None]" = _nothing
    bar: Callable[[Turn, WeekInPlay], Why | None] = _nothing  # why he cannot begin, whatever others do
    effect: Callable[[Turn, WeekInPlay], None] = _nothing
    offer: Offer = _always


class Sum(NamedTuple):
    """Crowns or SP at the month's end, with the reason and detail of their line in the ledger."""

    amount: int
    reason: Reason
    detail: str = ""


Monthly: TypeAlias = Callable[[Character, Month, HouseRules], Sum | None]
Foresight: TypeAlias = Callable[[Turn, Character, Directory], Iterable[Struct] | None]


class Subject(Struct, frozen=True, kw_only=True):
    """One part of the game, with all that the rest of the program must know of it.

    Its words are in templates/subjects/NAME.txt, and its chapter of the rulebook in NAME.md.
    """

    name: str
    switch: str  # the house rule that puts it in play; of subjects that share one, the first leads
    needs: str = ""  # a switch that must then be on too
    is_a_way_to_duel: bool = False  # so only a code that allows swords has it
    settings: tuple[str, ...] = ()
    tables: tuple[Table, ...] = ()
    public: tuple[str, ...] = ()  # what the standings give of a character, besides his public columns
    orders: tuple[OrderRule, ...] = ()
    wordings: tuple[Wording, ...] = ()
    activities: tuple[ActivityRule, ...] = ()

    # The month, in order. `on_roster_row` follows each row, and is given the character as he was before it.
    on_roster_row: Callable[[Turn, Character, RosterRow, Character], None] = _nothing
    before_rulings: Callable[[Turn], None] = _nothing
    after_rulings: Callable[[Turn], None] = _nothing
    bar_to_paying: Callable[[Turn, Character, int], Why | None] = _nothing  # given what he would have left
    premonthly: dict[
        str, Callable[[Turn], None]
    ] = {}  # steps that need no order, by their names in PREMONTHLY
    after_duels: Callable[[Turn], None] = _nothing
    weekly: dict[Stage, Callable[[Turn, list[WeekInPlay]], None]] = {}
    after_weeks: Callable[[Turn], None] = _nothing
    income: tuple[Monthly, ...] = ()
    after_income: Callable[[Turn], None] = _nothing  # only with the front is everyone's in by then
    before_bills: Callable[[Turn, Character], None] = _nothing
    bill: Monthly = _nothing  # it is paid whole or not at all, and if not he has none of the subject's SP
    on_unpaid_bill: Callable[[Turn, Character, int], None] = _nothing
    has_earned_sp: Callable[[Turn, Character], bool] = _always
    sp: tuple[Monthly, ...] = ()
    after_sp: Callable[[Turn, Character], None] = _nothing
    bar_to_rising: Callable[[Character], Why | None] = _nothing
    look_ahead: Callable[[Turn, Character], None] = _nothing  # even for the dead, and when not in play
    at_the_close: Callable[[Turn], None] = _nothing  # when every level is judged, and every heir is in

    # What else his letter needs for the month ahead, as plain JSON.
    facts_ahead: Callable[[Character, Directory], dict[str, object] | None] = _nothing
    # What else a receipt's forecast takes for granted, by names in the templates' `suppositions`.
    supposes: Callable[[Turn, Character], dict[str, object] | None] = _nothing
    # What else a receipt warns of, and says. They are given the forecast's turn, once that has been played.
    doubts: Foresight = _nothing
    remarks: Foresight = _nothing
    # Its part of a rival's judgement. The rules of thumb are in the rulebook, under `advice_NAME`.
    advice: Advice = {}
