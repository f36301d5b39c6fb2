"""Hosts and their guests."""

from processor.game.characters import Character
from processor.game.events import Happening, Why
from processor.game.house_rules import HouseRules
from processor.game.house_rules.figures import looked_up
from processor.game.names import Slug
from processor.game.town.clubs import bar_to_joining
from processor.game.town.outings import Outing
from processor.game.turn import Turn


class Toadied(Happening, frozen=True):
    host: Slug
    club: str
    sp: int


class Hosted(Happening, frozen=True):
    guest: Slug
    sp: int


def sp_of_host_and_guest(host: Character, guest: Character, rules: HouseRules) -> tuple[int, int]:
    difference = abs(host.level - guest.level)
    higher, lower = looked_up(rules.hosting, difference) or 0, int(difference * rules.sp.lower_per_level)
    return (higher, lower) if host.level >= guest.level else (lower, higher)


def sp_for_the_club(guest: Character, club: str, rules: HouseRules) -> int:
    """By how far it is above the best that he belongs to or could join."""
    below_the_last = max(it.rank for it in rules.clubs.values()) + 1
    open_to_him = (
        it.rank
        for name, it in rules.clubs.items()
        if name == guest.club or not bar_to_joining(guest, it, rules)
    )
    ranks = min(open_to_him, default=below_the_last) - rules.clubs[club].rank
    return max(ranks, 0) * rules.sp.guest_per_rank


def bar_to_toadying(turn: Turn, outing: Outing) -> Why | None:
    return turn.bar_between(outing.who.slug, outing.week.other) if outing.week.other else "unknown"


def receive_guests(turn: Turn, outings: list[Outing]) -> None:
    """One who is turned away is not told whether his host was out, or in and unwilling."""
    at_their_clubs = {it.who.slug for it in outings if it.activity == "club"}
    for outing in (it for it in outings if it.activity == "toady"):
        guest, host = outing.who, turn.characters[outing.week.other]
        welcome = turn.is_a_rehearsal or (host.slug in at_their_clubs and _admits(turn, host, guest))
        if not (welcome and host.club and outing.week.club in ("", host.club)):
            outing.barred = "turned_away"
            continue
        outing.club, outing.host = host.club, host
        of_host, of_guest = sp_of_host_and_guest(host, guest, turn.rules)
        of_guest += sp_for_the_club(guest, host.club, turn.rules)
        turn.ledger.post(guest, "sp", of_guest, "guest", host.slug, host.club)
        turn.ledger.post(host, "sp", of_host, "host", guest.slug)
        turn.tell(Toadied(guest.slug, outing.number, host.slug, host.club, of_guest))
        turn.tell(Hosted(host.slug, outing.number, guest.slug, of_host))


def _admits(turn: Turn, host: Character, guest: Character) -> bool:
    guests = turn.orders_of(host.slug).guests or host.standing.guests
    if isinstance(guests, str):
        return guests == "all"
    return guest.slug in guests if guests else sp_of_host_and_guest(host, guest, turn.rules)[0] >= 0
