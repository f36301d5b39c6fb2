"""Joining a regiment, and resigning from one."""

from collections import Counter

from processor.game.characters import Character
from processor.game.events import Happening, Mishap, Skipped, Why
from processor.game.house_rules import HouseRules
from processor.game.house_rules.regiments import Regiment
from processor.game.names import Slug
from processor.game.town.clubs import LeftClub, leave_club
from processor.game.town.news import BEFORE, Recruit, Resignation
from processor.game.town.outings import Outing, by_precedence
from processor.game.town.ranks import Posts, bar_to_buying, price_of, take_rank
from processor.game.turn import Turn


class Applied(Happening, frozen=True):
    regiment: str
    needed: int
    roll: int
    accepted: bool


class StoppedShort(Mishap, frozen=True):
    """A recruit could not buy `rank`, which was the next step to the one that he asked for."""

    rank: str
    why: Why


class Resigned(Happening, frozen=True):
    regiment: str


def needed_to_join(level: int, regiment: Regiment, rules: HouseRules) -> int | None:
    """The d6, or None if his level is too low."""
    above = level - regiment.first_sl
    return rules.enlisting.needed - above // rules.enlisting.levels_per_point if above >= 0 else None


def bar_to_applying(who: Character, name: str, rules: HouseRules) -> Why | None:
    if not (regiment := rules.regiments.get(name)):
        return "unknown"
    if who.regiment:
        return "in_regiment"
    if needed_to_join(who.level, regiment, rules) is None:
        return "level"
    if price_of(who, name, rules.ladder[0], rules) > who.cash:
        return "horse" if regiment.horse else "cash"
    return None


def hear_applications(turn: Turn, outings: list[Outing]) -> None:
    rules, recruits = turn.rules, dict[str, dict[Slug, Outing]]()
    for outing in (it for it in outings if it.activity == "join regiment"):
        who, name = outing.who, outing.week.row
        needed = needed_to_join(who.level, rules.regiments[name], rules) or 0
        roll = outing.roll(turn, "application")
        turn.tell(Applied(who.slug, outing.number, name, needed, roll, roll >= needed))
        if roll >= needed:
            recruits.setdefault(name, {})[who.slug] = outing
    posts = turn.posts() if recruits else Counter()
    for name, accepted in sorted(recruits.items()):
        men = [it.who for it in accepted.values() if not it.week.rank]
        buyers = (it.who for it in accepted.values() if it.week.rank)
        for who in by_precedence(turn, buyers, f"week-{outings[0].number}/rank") + men:
            _enlist(turn, accepted[who.slug], name, posts)


def _enlist(turn: Turn, outing: Outing, regiment: str, posts: Posts) -> None:
    who, rules, ladder = outing.who, turn.rules, turn.rules.ladder
    who.regiment, turn.diaries[who.slug].off_duty = regiment, True
    take_rank(turn, who, ladder[0], posts, outing.number)
    for rank in ladder[1 : ladder.index(outing.week.rank) + 1] if outing.week.rank in ladder else ():
        if why := bar_to_buying(who, rank, posts, rules) if rules.ranks[rank].on_joining else "step":
            turn.tell(StoppedShort(who.slug, outing.number, rank, why))
            break
        take_rank(turn, who, rank, posts, outing.number)
    turn.news.append(Recruit(who.slug, outing.number, regiment, who.rank))


def resign(turn: Turn, who: Character) -> None:
    if not who.regiment:
        turn.tell(Skipped(who.slug, "resign", "no_regiment"))
        return
    turn.tell(Resigned(who.slug, None, who.regiment))
    turn.news.append(Resignation(who.slug, BEFORE, who.regiment))
    who.regiment, who.rank, who.horses = "", "", 0
    if who.club and turn.rules.clubs[who.club].brigade:
        turn.tell(LeftClub(who.slug, None, who.club))
        leave_club(turn, who, BEFORE)
