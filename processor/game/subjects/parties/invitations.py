"""Announcing next month's parties, offering them to those who are invited, and failing to give them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from processor.game.activities import PARTY, Invitation
from processor.game.characters import Character
from processor.game.events import AFTER, Mishap, Skipped, TownNews, TownNote
from processor.game.guests import Admitted, in_full
from processor.game.house_rules import HouseRules
from processor.game.names import ClubName, Slug
from processor.game.subjects.clubs.guest_lists import those_who_fit
from processor.game.subjects.clubs.toadying import sp_for_a_visit
from processor.game.subjects.parties.hosting import bar_to_hosting, list_for, venue_of
from processor.game.turn import Turn
from processor.game.turn.directory import Directory
from processor.game.turn.week import WeekInPlay

MOST_OFFERED = 20  # for one week, besides those that name him


class InvitationSent(TownNote, frozen=True):
    for_week: int
    club: str
    house: str


class InvitationSkipped(Skipped, frozen=True, kw_only=True):
    for_week: int


class InvitationBroken(Mishap, frozen=True):
    club: str  # where it was to be, unless at home
    sp: int


class Announcement(TownNews, frozen=True):
    """A party in `for_week` of next month. `invited` is empty if the list is private."""

    is_to_come, is_remembered = True, False
    for_week: int
    club: ClubName
    house: str
    called: str
    invited: Admitted
    treat: bool
    no_ladies: bool


class Disappointment(TownNews, frozen=True):
    """He did not give the party that he had announced, or not at that place."""

    interest = 85
    is_elsewhere: bool


class Card(NamedTuple):
    """What says who is offered an invitation."""

    host: Slug
    week: int
    invited: Admitted


def announce(turn: Turn, who: Character) -> None:
    """Put next month's invitations in place of this month's, now that his club and house are known."""
    orders, who.invitations = turn.orders_of(who.slug), ()
    for invitation in orders.invite if who.alive else ():
        week, party = invitation.week, invitation.party
        why = bar_to_hosting(who, party) if who.in_town else "absent"
        if why := "will_march" if turn.army.must_march(who) else why:
            turn.tell(InvitationSkipped(who.slug, "invite", why, for_week=week))
            continue
        venue = venue_of(who, party)
        guests = list_for(party, orders, who)
        settled = replace(party, club="", place="home" if venue.house else "club", guests=guests)
        who.invitations += (Invitation(week, settled, venue.club, not party.guests and guests != "all"),)
        turn.tell(InvitationSent(who.slug, None, week, *venue))
        it = who.invitations[-1].as_announced().party
        turn.news.append(
            Announcement(who.slug, AFTER, week, *venue, it.called, it.guests, bool(it.treat), it.no_ladies)
        )


def judge_the_hosts(turn: Turn, weeks: list[WeekInPlay]) -> None:
    """Charge each who has not given this week's party at the place that he announced."""
    for played in weeks:
        invitation, gave_one = played.who.invitation_for(played.number), played.activity == PARTY
        if invitation and not (gave_one and played.club == invitation.club):
            slug, cost = played.who.slug, turn.rules.entertaining.broken_invitation
            turn.ledger.post(played.who, "sp", -cost, "broken_invitation", detail=str(played.number))
            turn.tell(InvitationBroken(slug, played.number, invitation.club, cost))
            turn.news.append(Disappointment(slug, played.number, gave_one))


def deliveries(
    cards: Sequence[Card], people: Mapping[Slug, Character], rules: HouseRules
) -> dict[Slug, list[int]]:
    """For each man, the places in `cards` of those that are offered to him. The earlier have first claim."""
    delivered, counts = dict[Slug, list[int]](), Counter[tuple[Slug, int]]()
    # Many cards have the same list, so each list keeps those who fit it and can still be offered more.
    waiting: dict[tuple[Admitted, int], list[Slug]] = {}
    for place, card in enumerate(cards):
        key, named = (card.invited, card.week), in_full(card.invited).admitted.names
        if key not in waiting:
            waiting[key] = [who.slug for who in those_who_fit(card.invited, people, rules)]
        waiting[key] = [it for it in waiting[key] if it in named or counts[it, card.week] < MOST_OFFERED]
        for slug in (slug for slug in waiting[key] if slug != card.host):
            delivered.setdefault(slug, []).append(place)
            counts[slug, card.week] += slug not in named
    return delivered


@lru_cache(maxsize=1)
def _received(town: Directory) -> dict[Slug, list[tuple[Character, Invitation]]]:
    hosts = sorted(town.in_town.values(), key=lambda who: -who.level)
    sent = [(host, it) for host in hosts for it in host.invitations if not bar_to_hosting(host, it.party)]
    delivered = deliveries(
        [Card(host.slug, it.week, it.party.guests) for host, it in sent], town.in_town, town.rules
    )
    return {slug: [sent[place] for place in places] for slug, places in delivered.items()}


def received_by(who: Character, town: Directory) -> list[tuple[Character, Invitation]]:
    """Each invitation that his letter lists, with its host."""
    return [it for it in _received(town).get(who.slug, ()) if not town.same_player(who.slug, it[0].slug)]


def invitations_to(who: Character, town: Directory) -> list[dict[str, object]]:
    """The parties that he is invited to, each with the SP that he would have by going."""
    offered: list[dict[str, object]] = []
    for host, invitation in sorted(received_by(who, town), key=lambda sent: sent[1].week):
        party, venue, rules = invitation.party, venue_of(host, invitation.party), town.rules
        _, sp = sp_for_a_visit(host, who, venue.rank(rules), rules)
        offered.append(
            {"week": invitation.week, "host": host.name, **venue._asdict(), "sp": sp}
            | {"called": party.called, "treat": bool(party.treat), "no_ladies": party.no_ladies}
        )
    return offered


def promised_by(who: Character) -> list[dict[str, object]]:
    return [{"week": it.week, "club": it.club} for it in who.invitations]
