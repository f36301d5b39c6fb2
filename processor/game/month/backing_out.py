"""The ways for an affair to end without a shot: refusal, withdrawal and apology."""

from math import ceil

from processor.game.affairs import Affair
from processor.game.house_rules import HouseRules
from processor.game.names import Slug
from processor.game.record import AffairRecord
from processor.game.turn import Turn


def cost_of_backing_out(level: int, rules: HouseRules) -> int:
    return ceil(level * rules.sp.backing_out_per_sl)


def refuse(turn: Turn, affair: Affair, why: str = "") -> None:
    challenger, refuser = (turn.characters[slug] for slug in affair.sides)
    injured = turn.is_injured(refuser.slug)
    if turn.has_cause(*affair.sides) and not injured:
        turn.ledger.post(
            refuser, "sp", -cost_of_backing_out(refuser.level, turn.rules), "refused", challenger.slug
        )
        turn.ledger.post(challenger, "sp", turn.rules.sp.challenge_refused, "challenge_refused", refuser.slug)
    turn.record(affair, "refused", why or ("injured" if injured else ""), refuser.slug)
    turn.spend_cause(*affair.sides)


def withdraw(turn: Turn, affair: Affair, why: str = "") -> None:
    who = turn.characters[affair.challenger]
    injured = turn.is_injured(who.slug)
    if turn.has_cause(*affair.sides) and not injured:
        turn.ledger.post(
            who, "sp", -cost_of_backing_out(who.level, turn.rules), "withdrew", affair.challenged
        )
    turn.record(affair, "withdrawn", why or ("injured" if injured else ""), who.slug)
    turn.spend_cause(*affair.sides)


def reconcile(turn: Turn, affair: Affair, sorry: Slug) -> AffairRecord:
    other = affair.opponent_of(sorry)
    turn.ledger.post(turn.characters[sorry], "sp", turn.rules.sp.apology_made, "apology_made", other)
    turn.ledger.post(turn.characters[other], "sp", turn.rules.sp.apology_received, "apology_received", sorry)
    record = turn.record(affair, "reconciled", "apology", sorry)
    turn.spend_cause(sorry, other)
    turn.spend_cause(other, sorry)
    return record
