"""Joining a club, going to it, paying its dues and leaving it."""

from processor.game.characters import Character
from processor.game.events import Happening, Mishap, Skipped, Why
from processor.game.house_rules import HouseRules
from processor.game.house_rules.clubs import Club
from processor.game.orders import Orders
from processor.game.town.news import AFTER, BEFORE, Elected, Unclubbed
from processor.game.town.outings import Outing
from processor.game.turn import Turn


class JoinedClub(Happening, frozen=True):
    club: str


class LeftClub(Happening, frozen=True):
    club: str


class ClubSkipped(Skipped, frozen=True, kw_only=True):
    club: str


class DuesUnpaid(Mishap, frozen=True):
    club: str
    dues: int


def bar_to_joining(who: Character, club: Club, rules: HouseRules) -> Why | None:
    if club.brigade and not (
        who.regiment and rules.regiments[who.regiment].brigade == club.brigade and who.rank != rules.ladder[0]
    ):
        return "officer"
    return "level" if who.level < club.entry else None


def change_club(turn: Turn, who: Character, orders: Orders) -> None:
    if orders.leave_club and who.club:
        turn.tell(LeftClub(who.slug, None, who.club))
        leave_club(turn, who, BEFORE)
    elif orders.leave_club:
        turn.tell(Skipped(who.slug, "leave club", "no_club"))
    if not (name := orders.join_club):
        return
    if why := "member" if name == who.club else bar_to_joining(who, turn.rules.clubs[name], turn.rules):
        turn.tell(ClubSkipped(who.slug, "join club", why, club=name))
    else:
        who.club = name
        turn.tell(JoinedClub(who.slug, None, name))
        turn.news.append(Elected(who.slug, BEFORE, name))


def leave_club(turn: Turn, who: Character, when: int) -> None:
    turn.news.append(Unclubbed(who.slug, when, who.club))
    who.club = ""


def bar_to_his_club(outing: Outing) -> Why | None:
    if outing.week.club not in ("", outing.who.club):
        return "not_member"
    return None if outing.who.club else "no_club"


def pay_dues(turn: Turn, who: Character) -> None:
    if not who.club:
        return
    dues = turn.rules.clubs[who.club].dues
    if dues <= who.cash:
        turn.ledger.post(who, "cash", -dues, "dues", detail=who.club)
    else:
        turn.tell(DuesUnpaid(who.slug, None, who.club, dues))
        leave_club(turn, who, AFTER)


def sp_for_club(who: Character, rules: HouseRules) -> int:
    return rules.clubs[who.club].sp if who.club else 0
