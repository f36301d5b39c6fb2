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

    # With no place named, a party is at home if he has lost his club by then. So "at my club" says more.
    keeps_his_club = not (orders.leave_club or orders.resign)

    def plain(week: Week | None, is_this_month: bool = False) -> Week | None:
        if week is None or not (
            week.club or week.lady or week.place or week.otherwise or week.treat is False
        ):
            return week
        expected = characters[week.other].club if week.other else his_club
        is_his_club = week.place == "club" and his_club and week.club in ("", his_club)
        return replace(
            week,
            club="" if week.club == expected else week.club,
            place="" if is_his_club and ((keeps_his_club and is_this_month) or not who.house) else week.place,
            lady="" if week.lady == who.lady else week.lady,
            treat=None if is_this_month and not (week.treat or orders.treat_guests) else week.treat,
            otherwise=plain(week.otherwise, is_this_month),
        )

    return replace(
        orders,
        weeks=tuple(plain(week, is_this_month=True) for week in orders.weeks),
        standing_weeks=orders.standing_weeks and tuple(map(plain, orders.standing_weeks)),
        invite=tuple(replace(it, party=plain(it.party)) for it in orders.invite),
    )
