"""Who fits a guest list. It is judged on what all the town knows of him."""

from collections.abc import Mapping

from processor.game.characters import Character
from processor.game.guests import Admitted, Circle, GuestList, in_full
from processor.game.house_rules import HouseRules
from processor.game.names import Slug


def is_admitted_by(guests: GuestList, who: Character, rules: HouseRules) -> bool:
    return _is_in(guests.admitted, who, rules) and not _is_in(guests.excepted, who, rules)


def those_who_fit(guests: Admitted, people: Mapping[Slug, Character], rules: HouseRules) -> list[Character]:
    if isinstance(guests, tuple):
        return [people[slug] for slug in guests if slug in people]
    whole = in_full(guests)
    return [who for who in people.values() if is_admitted_by(whole, who, rules)]


def is_an_officer(who: Character, rules: HouseRules) -> bool:
    return who.rank != rules.ladder[0] if who.regiment else rules.is_a_generals(who.rank)


def _is_in(circle: Circle, who: Character, rules: HouseRules) -> bool:
    regiment = rules.regiments.get(who.regiment)
    return (
        circle.everyone
        or 0 < circle.least_level <= who.level
        or who.slug in circle.names
        or who.regiment in circle.regiments
        or (regiment is not None and regiment.brigade in circle.brigades)
        or (circle.officers and is_an_officer(who, rules))
    )
