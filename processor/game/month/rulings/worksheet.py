"""The GM's decisions on what players have asked of him, each carried out in its own week."""

from decimal import Decimal
from textwrap import shorten

from msgspec import Struct

from processor.game.activities import WEEKS
from processor.game.characters import Character
from processor.game.dice import Throw
from processor.game.events import Hearsay, Note
from processor.game.ledger import ACCOUNTS
from processor.game.month.rulings.adjustments import adjust, set_column
from processor.game.names import Slug, slug_of
from processor.game.rulings import Adjustment, Decision
from processor.game.turn import Turn

_LONGEST_REASON = 60


class Requested(Note, frozen=True):
    text: str


class WeekLost(Note, frozen=True):
    """A week that he ordered before he knew of his absence, and to which the GM has replied."""

    number: int
    text: str


class Outcome(Struct, frozen=True):
    """A figure as it was ruled. If that was dice, `faces` is how they fell."""

    account: str
    amount: int | Decimal
    throw: Throw | None = None
    faces: tuple[int, ...] = ()


class Ruled(Note, frozen=True):
    """It follows the note of the week or request that it answers, and has only what its player may see."""

    week: int | None
    order: str
    reply: str
    outcomes: tuple[Outcome, ...]
    texts: tuple[tuple[str, str], ...]
    company: bool = False


def answer_requests(turn: Turn) -> None:
    decisions: dict[Slug, dict[str, list[Decision]]] = {}
    for decision in turn.inputs.rulings.worksheet:
        if not decision.week:
            decisions.setdefault(decision.character, {}).setdefault(decision.order, []).append(decision)
    for who in turn.everyone():
        his = decisions.get(who.slug, {})
        for number, request in enumerate(turn.orders_of(who.slug).request, 1):
            turn.tell(Requested(who.slug, request))
            for decision in his.get(request, ()):
                _carry_out(turn, decision, f"request-{number}")
        for number, decision in enumerate(his.get("", ()), 1):
            _carry_out(turn, decision, f"own-{number}")
        for number in range(1, WEEKS + 1) if who.alive and not who.in_town else ():
            reply_to_a_lost_week(turn, who, number)


def reply_to_a_lost_week(turn: Turn, who: Character, number: int) -> None:
    """If the GM ruled on it in full, not knowing that the man would march, only the reply counts."""
    if lost := turn.decisions.get((who.slug, number)):
        turn.tell(WeekLost(who.slug, number, lost.order))
        reply = Decision(who.slug, number, lost.order, reply=lost.reply)
        _carry_out(turn, reply if who.service else lost, f"week-{number}")


def rule_on_week(turn: Turn, who: Character, number: int) -> None:
    if decision := turn.decisions.get((who.slug, number)):
        _carry_out(turn, decision, f"week-{number}")


def _carry_out(turn: Turn, decision: Decision, occasion: str) -> None:
    slug, outcomes = decision.character, []
    reason = shorten(decision.order, _LONGEST_REASON, placeholder="...")
    reason = f"The GM's ruling on {f'week {decision.week}' if decision.week else 'a request'}: {reason}"

    def is_seen(account: str) -> bool:
        return account in ACCOUNTS or turn.rules.who_sees(account) != "gm"

    for account, figure in decision.figures.items():
        if isinstance(figure, Throw):
            labels = (f"ruling/{slug}/{occasion}/{slug_of(account)}/{n + 1}" for n in range(figure.dice))
            faces = tuple(
                turn.dice.roll_for(slug * is_seen(account), label, figure.sides) for label in labels
            )
            outcome = Outcome(account, figure.total(faces), figure, faces)
        else:
            outcome = Outcome(account, figure)
        outcomes.append(outcome)
    texts = tuple(pair for pair in decision.texts.items() if is_seen(pair[0]))
    seen = tuple(it for it in outcomes if is_seen(it.account))
    turn.tell(Ruled(slug, decision.week, decision.order, decision.reply, seen, texts, decision.company))
    for it in outcomes:
        adjust(turn, Adjustment(slug, it.account, it.amount, reason * bool(decision.order)))
    for column, text in decision.texts.items():
        set_column(turn, turn.characters[slug], column, text, "ruling")
    turn.diaries[slug].company |= decision.company
    if decision.news:
        turn.news.append(Hearsay(slug, decision.news))
