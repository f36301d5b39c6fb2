"""Friendly and enemy regiments, in a duel and when they meet in the town."""

from collections import OrderedDict
from typing import Literal

from processor.game.affairs import pair_of
from processor.game.characters import Character
from processor.game.events import Happening
from processor.game.house_rules import HouseRules
from processor.game.names import Slug
from processor.game.town.causes import give_cause
from processor.game.town.news import Feud
from processor.game.town.outings import Outing, lot_of
from processor.game.turn import Turn

Feeling = Literal["friend", "enemy"]


class MetEnemy(Happening, frozen=True):
    enemy: Slug
    regiment: str


def _feels(feeling: Feeling, one: str, other: str, rules: HouseRules) -> bool:
    """It is mutual, whichever of the two rows says so."""
    rows = rules.regiments
    return any(
        (named := getattr(rows[first], feeling)) and named in (second, rows[second].short)
        for first, second in ((one, other), (other, one))
    )


def regiments_that_are(feeling: Feeling, name: str, rules: HouseRules) -> list[str]:
    return [other for other in rules.regiments if other != name and _feels(feeling, name, other, rules)]


def relation_of(one: Character, other: Character, rules: HouseRules) -> Literal["enemy", "friend", ""]:
    if not (rules.town and one.regiment and other.regiment):
        return ""
    if one.regiment == other.regiment or _feels("friend", one.regiment, other.regiment, rules):
        return "friend"
    return "enemy" if _feels("enemy", one.regiment, other.regiment, rules) else ""


def meet_enemies(turn: Turn, outings: list[Outing]) -> None:
    """The bawdyhouse is one place, as each club is."""
    places: dict[str, list[Character]] = {}
    for it in outings:
        if it.who.regiment and (it.club or it.activity == "bawdyhouse"):
            places.setdefault(it.club, []).append(it.who)
    for club, men in sorted(places.items()):
        if len(free := [who for who in men if not turn.diaries[who.slug].met_an_enemy]) > 1:
            _pair_off(turn, free, club, outings[0].number)


def _pair_off(turn: Turn, men: list[Character], club: str, week: int) -> None:
    """In the order of their lots, each takes the first enemy with whom he has no other quarrel."""
    present = {who.regiment for who in men}
    hostile = {
        one: [other for other in present if other != one and _feels("enemy", one, other, turn.rules)]
        for one in present
    }
    lots = {who.slug: lot_of(turn, who, f"week-{week}/enemy") for who in men if hostile[who.regiment]}
    drawn = sorted((who for who in men if who.slug in lots), key=lambda who: lots[who.slug])
    waiting: dict[str, OrderedDict[Slug, Character]] = {regiment: OrderedDict() for regiment in present}
    for who in drawn:
        waiting[who.regiment][who.slug] = who
    for who in drawn:
        if not waiting[who.regiment].pop(who.slug, None):
            continue
        firsts = (
            next((it for it in waiting[regiment].values() if _may_quarrel(turn, who.slug, it.slug)), None)
            for regiment in hostile[who.regiment]
        )
        if enemy := min(filter(None, firsts), key=lambda it: lots[it.slug], default=None):
            del waiting[enemy.regiment][enemy.slug]
            _quarrel(turn, who, enemy, club, week)


def _may_quarrel(turn: Turn, one: Slug, other: Slug) -> bool:
    already = turn.has_cause(one, other) or turn.has_cause(other, one) or pair_of(one, other) in turn.affairs
    return not (already or turn.bar_between(one, other))


def _quarrel(turn: Turn, who: Character, enemy: Character, club: str, week: int) -> None:
    for one, other in ((who, enemy), (enemy, who)):
        turn.diaries[one.slug].met_an_enemy = True
        turn.tell(MetEnemy(one.slug, week, other.slug, other.regiment))
        give_cause(turn, one.slug, other.slug, "regiment", week)
    if club:
        turn.news.append(Feud(who.slug, week, club, enemy.slug, (who.regiment, enemy.regiment)))
