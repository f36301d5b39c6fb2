"""Step 1: the GM's roster changes and rulings."""

from processor.game.affairs import Affair, Cause, pair_of
from processor.game.characters import Character, RosterRow
from processor.game.events import Joined, Note, Retired, Revived
from processor.game.ledger import ACCOUNTS, Account, Reason
from processor.game.month.turn import Turn
from processor.game.names import Slug
from processor.game.rulings import Adjustment, Challenge, Revival
from processor.game.versions import CHARGES_WAIT

_ENTERED_WITH_CARE = ("slug", "traits", "extras", "fate", *ACCOUNTS)
_COPIED = [field for field in RosterRow.__struct_fields__ if field not in _ENTERED_WITH_CARE]


class CauseGained(Note, frozen=True):
    against: Slug
    over: str


class RulingLimited(Note, frozen=True):
    account: Account


class ChargeUnpaid(Note, frozen=True):
    amount: int
    reason: str


def apply_roster(turn: Turn) -> None:
    for row in turn.inputs.roster:
        enter(turn, row)
    turn.lapse_affairs_of_the_departed()


def enter(turn: Turn, row: RosterRow) -> None:
    """Add a character, or give one the values in his row."""
    reason: Reason = "roster" if row.slug in turn.characters else "joined"
    who = turn.characters.setdefault(row.slug, Character(row.slug, "", joined=turn.month))
    unhurt = who.health == who.max_health
    for name in _COPIED:
        if (value := getattr(row, name)) is not None:
            setattr(who, name, value)
    who.traits = who.traits | row.traits
    who.extras = {column: text for column, text in (who.extras | row.extras).items() if text}

    health = row.health if row.health is not None else who.max_health if unhurt else who.health
    turn.ledger.post(who, "health", health - who.health, reason)
    for account in ("level", "cash", "skill"):
        if (value := getattr(row, account)) is not None:
            turn.ledger.post(who, account, value - getattr(who, account), reason)

    if reason == "joined":
        who.fate = row.fate or "alive"
        if who.alive:
            turn.news.append(Joined(who.slug))
    elif row.fate == "retired" and who.alive:
        who.fate, who.left, who.away_until = "retired", turn.month, None
        turn.news.append(Retired(who.slug))


def apply_rulings(turn: Turn) -> None:
    rulings = turn.inputs.rulings
    for revival in rulings.revive:
        _revive(turn, revival)
    for grant in rulings.causes:
        turn.grant(Cause(grant.holder, grant.against, grant.why, turn.month))
        turn.tell(CauseGained(grant.holder, grant.against, grant.why))
    for between in rulings.cancel_affair:
        if affair := turn.affairs.get(pair_of(*between)):
            turn.record(affair, "lapsed", "cancelled")
    for challenge in rulings.challenges:
        _queue(turn, challenge)
    for adjustment in rulings.adjust:
        _adjust(turn, adjustment)
    for who in turn.living():
        if who.health <= turn.code.dead_at:
            turn.die(who)
    turn.lapse_affairs_of_the_departed()


def _revive(turn: Turn, revival: Revival) -> None:
    who = turn.characters[revival.character]
    if who.alive:
        return
    who.fate, who.left, who.nmr = "alive", None, 0
    health = revival.health or max(who.health, 1)
    turn.ledger.post(who, "health", health - who.health, "revived")
    turn.news.append(Revived(who.slug))


def _queue(turn: Turn, challenge: Challenge) -> None:
    challenger = challenge.challenger
    affair = Affair(
        challenger, challenge.challenged, turn.month, [challenger], plans={challenger: challenge.plan}
    )
    if challenge.accepted:
        # What was agreed elsewhere binds both, until either sends a plan of his own.
        affair.answer, affair.plans[challenge.challenged] = "accept", challenge.plan
    turn.affairs.setdefault(affair.pair, affair)


def must_wait(adjustment: Adjustment, cash: int) -> bool:
    """A charge that cannot be met waits, whole, for the month's end."""
    return adjustment.account == "cash" and cash + adjustment.amount < 0


def collect_charge(turn: Turn, charge: Adjustment) -> None:
    who = turn.characters[charge.character]
    taken = turn.ledger.post(who, "cash", charge.amount, "ruling", detail=charge.reason)
    if taken != charge.amount:
        turn.tell(ChargeUnpaid(who.slug, int(taken - charge.amount), charge.reason))


def _adjust(turn: Turn, adjustment: Adjustment) -> None:
    who = turn.characters[adjustment.character]
    if turn.version >= CHARGES_WAIT and must_wait(adjustment, who.cash):
        turn.charges.setdefault(who.slug, []).append(adjustment)
        return
    made = turn.ledger.post(who, adjustment.account, adjustment.amount, "ruling", detail=adjustment.reason)
    if made != adjustment.amount:
        turn.tell(RulingLimited(who.slug, adjustment.account))
