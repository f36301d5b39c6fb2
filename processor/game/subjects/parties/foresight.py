"""What a host's receipt says of each party: who will be admitted, and the most that his treat can cost."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from processor.game.activities import PARTY, WEEKS
from processor.game.characters import Character
from processor.game.guests import Admitted, in_full
from processor.game.names import Slug
from processor.game.orders import week_for
from processor.game.subjects.clubs.carousing import stands_treat
from processor.game.subjects.clubs.guest_lists import is_admitted_by
from processor.game.subjects.clubs.toadying import sp_of_host_and_guest
from processor.game.subjects.parties.hosting import GaveParty, Venue, bar_to_hosting, list_for, venue_of
from processor.game.turn import Turn
from processor.game.turn.directory import Directory


class PartyForeseen(Struct):
    """`admitted` are those who fit `guests` as things stand, or were `invited`, the highest first."""

    week: int
    venue: Venue
    guests: Admitted
    invited: Admitted
    admitted: list[Slug]
    room: int | None
    sp_if_all_come: int
    most_for_the_treat: int | None
    is_next_month: bool = False
    is_list_printed: bool = False


def parties_foreseen(turn: Turn, who: Character, town: Directory) -> Iterator[PartyForeseen]:
    """`who` is the host as the forecast has left him, with next month's invitations."""
    orders, before = turn.orders_of(who.slug), town.state.characters[who.slug]
    held = {note.week: Venue(note.club, note.house) for note in turn.notes if isinstance(note, GaveParty)}
    host = replace(who, level=before.level, invitations=before.invitations)
    for number in range(1, WEEKS + 1) if before.alive and before.in_town else ():
        week, invitation = week_for(orders.weeks, host, number, town.rules)[0], host.invitation_for(number)
        for party in (it for it in (week, week.otherwise) if it and it.activity == PARTY):
            # The forecast takes one branch of a condition, and the month may take the other.
            is_possible = week.condition and not bar_to_hosting(host, party)
            if venue := venue_of(host, party) if is_possible else held.get(number):
                lists = list_for(party, orders, host), invitation.invited if invitation else ()
                yield _foreseen(host, number, venue, *lists, stands_treat(orders, party), town)
    for it in who.invitations:
        announced = _foreseen(host, it.week, venue_of(who, it.party), it.invited, (), it.party.treat, town)
        yield replace(announced, is_next_month=True, is_list_printed=bool(it.as_announced().invited))


def _foreseen(
    host: Character,
    week: int,
    venue: Venue,
    guests: Admitted,
    invited: Admitted,
    treat: bool,
    town: Directory,
) -> PartyForeseen:
    rules, admitted = town.rules, _admitted(host, guests, invited, town)
    room, named = venue.room(rules), {*in_full(guests).admitted.names, *in_full(invited).admitted.names}
    seated = sorted(admitted, key=lambda who: who.slug not in named)[:room]
    sp = sum(sp_of_host_and_guest(host, guest, rules)[0] for guest in seated)
    sp += rules.entertaining.sp_at_home * bool(seated and venue.house)
    most = _cost_of_treating(admitted[:room], town) if treat else None
    return PartyForeseen(week, venue, guests, invited, [who.slug for who in admitted], room, sp, most)


def _admitted(host: Character, guests: Admitted, invited: Admitted, town: Directory) -> list[Character]:
    lists = in_full(guests), in_full(invited)
    admitted = (
        who
        for who in town.state.characters.values()
        if who.alive and who.in_town and who.slug != host.slug and not town.same_player(who.slug, host.slug)
        if is_admitted_by(lists[0], who, town.rules)
        or (invited and is_admitted_by(lists[1], who, town.rules))
    )
    return sorted(admitted, key=lambda who: -who.level)


def _cost_of_treating(guests: list[Character], town: Directory) -> int:
    carousing = town.rules.activities["carouse"]
    return sum(carousing.cost_at(who.level) for who in guests if who.level >= carousing.minimum_sl)
