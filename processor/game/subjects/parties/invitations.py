"""Announcing next month's parties, offering them to those who are invited, and failing to give them."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from processor.game.activities import PARTY, WEEKS, Invitation
from processor.game.characters import Character
from processor.game.events import AFTER, Mishap, Skipped, TownNews, TownNote
from processor.game.guests import Admitted, in_full
from processor.game.house_rules import HouseRules
from processor.game.names import ClubName, Slug
from processor.game.subjects.clubs.guest_lists import is_admitted_by
from processor.game.subjects.clubs.toadying import sp_for_the_place, sp_of_host_and_guest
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
    at_home: bool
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


def remember_everyone(turn: Turn) -> None:
    for who in turn.living():
        turn.diaries[who.slug].as_the_month_began = replace(who)


def announce(turn: Turn, who: Character) -> None:
    """Put next month's invitations in place of this month's, now that his club and house are known."""
    orders, who.invitations = turn.orders_of(who.slug), ()
    for invitation in orders.invite if who.alive else ():
        week, party = invitation.week, invitation.party
        if why := bar_to_hosting(who, party) if who.in_town else "absent":
            turn.tell(InvitationSkipped(who.slug, "invite", why, for_week=week))
            continue
        venue = venue_of(who, party)
        party = replace(party, club="", place="home" if venue.house else "club")
        who.invitations += (Invitation(week, party, list_for(party, orders, who)),)
        turn.tell(InvitationSent(who.slug, None, week, *venue))
        invited = who.invitations[-1].as_announced().invited
        turn.news.append(
            Announcement(who.slug, AFTER, week, *venue, party.called, invited, party.treat, party.no_ladies)
        )


def judge_the_hosts(turn: Turn, weeks: list[WeekInPlay]) -> None:
    """Charge each who has not given the party that he announced for this week."""
    for played in weeks:
        if not (invitation := played.who.invitation_for(played.number)):
            continue
        slug, at_home, gave_one = played.who.slug, invitation.party.place == "home", played.activity == PARTY
        if not (gave_one and bool(played.house_of) == at_home):
            cost = turn.rules.entertaining.broken_invitation
            turn.ledger.post(played.who, "sp", -cost, "broken_invitation", detail=str(played.number))
            turn.tell(InvitationBroken(slug, played.number, at_home, cost))
            turn.news.append(Disappointment(slug, played.number, gave_one))


def deliveries(
    cards: Sequence[Card], people: Collection[Character], rules: HouseRules
) -> dict[Slug, list[int]]:
    """For each man, the places in `cards` of those that are offered to him. The earlier have first claim."""
    by_slug, delivered = {who.slug: who for who in people}, dict[Slug, list[int]]()
    with_room, counts = {week: dict(by_slug) for week in range(1, WEEKS + 1)}, Counter[tuple[Slug, int]]()
    for place, card in enumerate(cards):
        guests = in_full(card.invited)
        named = {slug: by_slug[slug] for slug in guests.admitted.names if slug in by_slug}
        is_open = replace(guests.admitted, names=()) != in_full(()).admitted
        for slug, who in (with_room[card.week] | named if is_open else named).items():
            if slug != card.host and is_admitted_by(guests, who, rules):
                delivered.setdefault(slug, []).append(place)
                counts[slug, card.week] += slug not in named
                if counts[slug, card.week] == MOST_OFFERED:
                    with_room[card.week].pop(slug, None)
    return delivered


@lru_cache(maxsize=1)
def _received(town: Directory) -> dict[Slug, list[tuple[Character, Invitation]]]:
    living = [who for who in town.state.characters.values() if who.alive and who.in_town]
    hosts = sorted(living, key=lambda who: -who.level)
    sent = [(host, it) for host in hosts for it in host.invitations if not bar_to_hosting(host, it.party)]
    delivered = deliveries([Card(host.slug, it.week, it.invited) for host, it in sent], living, town.rules)
    return {slug: [sent[place] for place in places] for slug, places in delivered.items()}


def invitations_to(who: Character, town: Directory) -> list[dict[str, object]]:
    """The parties that he is invited to, each with the SP that he would have by going."""
    offered: list[dict[str, object]] = []
    for host, invitation in sorted(_received(town).get(who.slug, ()), key=lambda sent: sent[1].week):
        if not town.same_player(who.slug, host.slug):
            party, venue, rules = invitation.party, venue_of(host, invitation.party), town.rules
            sp = sp_of_host_and_guest(host, who, rules)[1] + sp_for_the_place(who, venue.rank(rules), rules)
            offered.append(
                {"week": invitation.week, "host": host.name, **venue._asdict(), "sp": sp}
                | {"treat": party.treat, "no_ladies": party.no_ladies}
            )
    return offered


def promised_by(who: Character) -> list[dict[str, object]]:
    return [{"week": it.week, "at_home": it.party.place == "home"} for it in who.invitations]
