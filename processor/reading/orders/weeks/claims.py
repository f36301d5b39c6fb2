"""A club or a lady that a week names, where "his club" or "his mistress" would have done as well."""

from collections.abc import Mapping

from msgspec.structs import replace

from processor.game.activities import Week
from processor.game.characters import Character
from processor.game.house_rules import HouseRules
from processor.game.names import Slug
from processor.game.orders import Orders
from processor.game.subjects.clubs.membership import bar_to_joining


def with_his_own_unnamed(orders: Orders, characters: Mapping[Slug, Character], rules: HouseRules) -> Orders:
    """So that two ways to say one week are equal. Any other name stays, to be judged when the week comes."""
    who, joining = characters[orders.character], orders.join_club
    his_club = joining if joining and not bar_to_joining(who, rules.clubs[joining], rules) else who.club

    def is_his_usual_place(week: Week) -> bool:
        """With no place named, a party is at his club as long as he has one."""
        return (
            week.place == "club" and bool(his_club) and week.club in ("", his_club) and not orders.leave_club
        )

    def plain(week: Week | None) -> Week | None:
        if week is None or not (week.club or week.lady or week.place or week.otherwise):
            return week
        expected = characters[week.other].club if week.other else his_club
        return replace(
            week,
            club="" if week.club == expected else week.club,
            place="" if is_his_usual_place(week) else week.place,
            lady="" if week.lady == who.lady else week.lady,
            otherwise=plain(week.otherwise),
        )

    standing = orders.standing_weeks and tuple(map(plain, orders.standing_weeks))
    invite = tuple(replace(it, party=plain(it.party)) for it in orders.invite)
    return replace(orders, weeks=tuple(map(plain, orders.weeks)), standing_weeks=standing, invite=invite)
