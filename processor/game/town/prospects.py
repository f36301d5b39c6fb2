"""What the town holds in store for each character as a month opens, and what is within his reach."""

from itertools import islice

from msgspec.structs import replace

from processor.game.calendar import Month, later, months_between
from processor.game.characters import Character, Loan
from processor.game.house_rules import HouseRules
from processor.game.names import Slug
from processor.game.record import Choices, Openings, TownProspect
from processor.game.town.causes import cost_of_leaving
from processor.game.town.clubs import bar_to_joining, sp_for_club
from processor.game.town.company import cost_of_going_without
from processor.game.town.ladies import bar_to_proposing, cost_of_support, needed_for, sp_for_lady
from processor.game.town.loans import credit_of
from processor.game.town.ranks import (
    Posts,
    bar_to_rank,
    cost_of_horses,
    duty_of,
    next_rank,
    price_of,
    sp_for_rank,
)
from processor.game.town.regiments import needed_to_join

_REMINDERS = 2  # letters, before a loan falls due
_MOST_LADIES = 30


def town_prospect(
    who: Character, month: Month, lapsing: list[Slug], posts: Posts, openings: Openings, rules: HouseRules
) -> TownProspect:
    """`lapsing` are those against whom he has a Cause that it would cost him to leave."""
    items = [item for item in who.monthly if item.until is None or month <= item.until]
    position = sp_for_rank(who, rules) + sp_for_club(who, rules) + sp_for_lady(who, month, rules)
    bills = cost_of_horses(who, rules) + cost_of_support(who, month, rules)
    bills += rules.clubs[who.club].dues if who.club else 0
    return TownProspect(
        sp=who.monthly_sp + position + sum(item.sp for item in items),
        bills=bills + sum(max(-item.cash, 0) for item in items) + who.level * rules.fees["upkeep_per_sl"],
        duty=0 if who.badly_hurt else duty_of(who, rules),
        want_of_company=cost_of_going_without(who, rules),
        lapsing=[(against, cost_of_leaving(who, rules)) for against in lapsing],
        choices=_choices(who, month, posts, openings, rules),
    )


def loans_falling_due(who: Character, month: Month) -> list[Loan]:
    """One that falls due in an absence waits for his return, and he is reminded as that draws near."""
    in_town = later(who.absence.until) if who.absence else month
    loans = (replace(loan, due=max(loan.due, in_town)) for loan in who.loans)
    return [loan for loan in loans if months_between(month, loan.due) < _REMINDERS]


def _choices(who: Character, month: Month, posts: Posts, openings: Openings, rules: HouseRules) -> Choices:
    clubs = [
        name for name, it in rules.clubs.items() if name != who.club and not bar_to_joining(who, it, rules)
    ]
    rank, credit = next_rank(who, rules), credit_of(who, rules)
    rank = "" if not rank or bar_to_rank(who, rank, posts, rules) else rank
    may_host, may_court = who.club or clubs, not who.wife and openings.ladies.keys() - {who.mistress}
    activities = {
        "club": may_host,
        "toady": rules.clubs,
        "bawdyhouse": True,
        "court": may_court,
        "visit mistress": who.lady,
        "propose": not bar_to_proposing(who, month, rules),
        "join regiment": not who.regiment and openings.regiments,
        "duty": who.regiment,
    }
    orders = {
        "borrow": credit,
        "repay": who.loans,
        "join_club": clubs,
        "leave_club": who.club,
        "guests": may_host,
        "treat_guests": may_host,
        "give_way": may_court,
        "buy_rank": rank,
        "resign": who.regiment,
    }
    return Choices(
        tuple(name for name, can in activities.items() if can),
        tuple(name for name, can in orders.items() if can),
        tuple(sorted(clubs, key=lambda name: rules.clubs[name].rank)),
        rank,
        price_of(who, who.regiment, rank, rules) if rank else 0,
        credit,
    )


def openings_at(level: int, rules: HouseRules) -> Openings:
    """Of a great many ladies, it has the highest."""
    ranked = sorted(rules.ladies.items(), key=lambda row: -row[1].social_level)
    ladies = ((name, needed) for name, it in ranked if (needed := needed_for(level, it, rules)) is not None)
    regiments = ((name, needed_to_join(level, it, rules)) for name, it in rules.regiments.items())
    return Openings(
        dict(islice(ladies, _MOST_LADIES)), {name: needed for name, needed in regiments if needed is not None}
    )
