"""After a duel: the dead, Status Points (36.15), skill (36.16) and the physician."""

from processor.game.affairs import Affair
from processor.game.characters import Character
from processor.game.codes import DuelEvent
from processor.game.duelling.meeting import Duellist, Meeting, Verdict
from processor.game.events import Note
from processor.game.ledger import Reason
from processor.game.month.backing_out import reconcile
from processor.game.names import Slug
from processor.game.plans import SWORDS, Terms
from processor.game.record import AffairRecord
from processor.game.subjects.loopholes import remember_duel, who_earn_nothing
from processor.game.subjects.regiments.enemies import relation_of
from processor.game.subjects.swords import gain_expertise
from processor.game.swords.fight import Fight
from processor.game.turn import Turn


class Treated(Note, frozen=True):
    opponent: Slug
    restored: int


class Untreated(Note, frozen=True):
    opponent: Slug
    fee: int
    declined: bool


def settle_meeting(
    turn: Turn, affair: Affair, meeting: Meeting, events: list[DuelEvent], verdict: Verdict
) -> None:
    if verdict.result == "reconciled":
        # To the town this is an apology like any other, so its record names no ground and no seconds.
        unseen = [event for event in events if turn.code.seen(event) is None]
        reconcile(turn, affair, verdict.by[0]).events = unseen
        return
    record = turn.record(affair, verdict.result, verdict.ending, *verdict.by)
    record.winner, record.events = verdict.winner, events
    record.weapons, record.paces, record.terms = meeting.weapons, meeting.paces, meeting.terms
    record.seconds = {side.slug: tuple(second.slug for second in side.seconds) for side in meeting.sides}
    record.doctors = {side.slug: side.doctor for side in meeting.sides if side.doctor}
    if verdict.result == "forfeit":
        for cheat in verdict.by:
            turn.spend_cause(cheat, affair.opponent_of(cheat))
        return

    turn.hit.update(side.slug for side in meeting.sides if side.wounded)
    _close(turn, affair, record)
    for side in meeting.sides:
        if side.character.alive and side.slug not in record.unrewarded:
            _score(turn, record, side.character, meeting.facing(side).character)
            _score_pistols(turn, meeting, record, side)
        if side.character.alive and side.needs_physician:
            _call_physician(turn, side, meeting.facing(side))


def settle_fight(turn: Turn, affair: Affair, meeting: Meeting, fight: Fight, verdict: Verdict) -> None:
    """A sword wound does not count as a hit, and so excuses nobody unless it halves his health."""
    record = _settle_with_swords(turn, affair, verdict, meeting.terms)
    record.fight = fight
    record.seconds = {side.slug: tuple(second.slug for second in side.seconds) for side in meeting.sides}
    for side in (side for side in meeting.sides if side.character.alive):
        if side.slug == verdict.winner and side.slug not in record.unrewarded:
            blade, gain, rival = fight.blades[side.slug], turn.rules.fencing.winner, meeting.facing(side).slug
            gain_expertise(turn, side.character, blade, gain, "win", rival)
        if side.needs_physician:
            _call_physician(turn, side, meeting.facing(side))


def settle_as_ruled(turn: Turn, affair: Affair, verdict: Verdict, terms: Terms | None) -> AffairRecord:
    """Where the program fights the other sword duels, these wounds excuse no more than theirs do."""
    if not turn.rules.swords_fought:
        turn.hit.update(verdict.by)
    return _settle_with_swords(turn, affair, verdict, terms)


def _settle_with_swords(turn: Turn, affair: Affair, verdict: Verdict, terms: Terms | None) -> AffairRecord:
    record = turn.record(affair, verdict.result, verdict.ending, *verdict.by)
    record.winner, record.weapons, record.paces, record.terms = verdict.winner, SWORDS, None, terms
    _close(turn, affair, record)
    for slug in affair.sides:
        if turn.characters[slug].alive and slug not in record.unrewarded:
            _score(turn, record, turn.characters[slug], turn.characters[affair.opponent_of(slug)])
    return record


def _close(turn: Turn, affair: Affair, record: AffairRecord) -> None:
    record.unrewarded = who_earn_nothing(turn, affair, record.winner)
    for slug in affair.sides:
        who, rival = turn.characters[slug], affair.opponent_of(slug)
        turn.spend_cause(slug, rival)
        remember_duel(turn, who, rival)
        who.won += record.winner == slug
        who.lost += record.winner == rival
        who.drawn += record.winner is None
        if who.health <= turn.code.dead_at:
            turn.die(who, rival)
            record.dead += (slug,)


def _score(turn: Turn, record: AffairRecord, who: Character, rival: Character) -> None:
    """What any duel earns, with swords or pistols."""
    sp, relation = turn.rules.sp, relation_of(who, rival, turn.rules)
    if record.winner == who.slug:
        win = {"enemy": sp.win_over_enemy, "friend": sp.win_over_friend}.get(relation, sp.win)
        turn.ledger.post(who, "sp", win, "win", rival.slug, relation)
        if not rival.alive:
            turn.ledger.post(who, "sp", sp.kill, "kill", rival.slug)
    elif record.winner and relation == "enemy":
        turn.ledger.post(who, "sp", sp.loss_to_enemy, "loss", rival.slug, relation)
    elif record.winner:
        turn.ledger.post(who, "sp", sp.loss, "loss", rival.slug)


def _score_pistols(turn: Turn, meeting: Meeting, record: AffairRecord, side: Duellist) -> None:
    rules, who, rival = turn.rules, side.character, meeting.facing(side)
    won = record.winner == side.slug

    def award(points: int, reason: Reason, detail: str = "") -> None:
        turn.ledger.post(who, "sp", points, reason, rival.slug, detail)

    if won:
        award(rules.sp.pistol_win, "pistol_win")
        turn.ledger.post(who, "skill", rules.skill.winner, "win", rival.slug)
    elif record.winner:
        award(rules.sp.pistol_loss, "pistol_loss")
        if side.fired:
            turn.ledger.post(who, "skill", rules.skill.loser, "loss", rival.slug)
    elif side.wounded and rival.wounded:
        award(rules.sp.bloody_draw, "bloody_draw")
    if won or rules.range_sp_to == "both":
        award(turn.code.range_sp(meeting.paces, rules), "range", str(meeting.paces))


def _call_physician(turn: Turn, side: Duellist, rival: Duellist) -> None:
    who, fee = side.character, turn.code.physicians_fee(turn.rules)
    wanted = turn.orders_of(who.slug).physician
    if not wanted or who.cash < fee:
        turn.untreated.add(who.slug)
        turn.tell(Untreated(who.slug, rival.slug, fee, declined=not wanted))
        return
    turn.ledger.post(who, "cash", -fee, "physician", rival.slug)
    restored = turn.ledger.post(who, "health", side.damage // 2, "treated", rival.slug)
    turn.tell(Treated(who.slug, rival.slug, int(restored)))
