"""What each character can expect of the month that is about to be played."""

from processor.game.affairs import pair_of
from processor.game.characters import posts_among
from processor.game.house_rules import HouseRules
from processor.game.month.backing_out import cost_of_backing_out
from processor.game.month.month_end import sp_to_rise, sp_to_stay
from processor.game.names import Slug
from processor.game.orders import Verb
from processor.game.record import OpenAffair, Outlook, Prospect, State
from processor.game.swords.by_the_gm import SWORDS_WAIT
from processor.game.town.prospects import loans_falling_due, openings_at, town_prospect
from processor.game.turn import HELD_FROM_NMR


def outlook_of(state: State, rules: HouseRules) -> Outlook:
    prospects = {
        slug: Prospect(sp_to_stay(who.level), sp_to_rise(who.level), who.nmr >= HELD_FROM_NMR, [])
        for slug, who in state.characters.items()
        if who.alive
    }
    causes = {(cause.holder, cause.against) for cause in state.causes}
    for affair in state.affairs:
        for slug in affair.sides:
            who, rival = state.characters[slug], affair.opponent_of(slug)
            has_cause = (rival, slug) in causes
            unanswered = slug == affair.challenged and affair.answer is None
            verb: Verb = who.standing.answer_to(has_cause) if unanswered else "plan for"
            cost = cost_of_backing_out(who.level, rules) if has_cause and not who.badly_hurt else 0
            waits = who.is_away_in(state.month) or who.nmr + 1 >= HELD_FROM_NMR
            prospects[slug].affairs.append(OpenAffair(rival, verb, has_cause, cost, waits))
    outlook = Outlook(prospects, SWORDS_WAIT)
    if rules.town:
        _look_at_the_town(outlook, state, rules)
    return outlook


def _look_at_the_town(outlook: Outlook, state: State, rules: HouseRules) -> None:
    posts, affairs = posts_among(state.characters.values()), {affair.pair for affair in state.affairs}
    lapsing: dict[Slug, dict[Slug, None]] = {}
    for it in state.causes:
        if it.ends_with(state.month) and not it.excused and pair_of(it.holder, it.against) not in affairs:
            lapsing.setdefault(it.holder, {})[it.against] = None
    for slug, prospect in outlook.prospects.items():
        who = state.characters[slug]
        if who.level not in outlook.openings:
            outlook.openings[who.level] = openings_at(who.level, rules)
        prospect.loans_due = loans_falling_due(who, state.month)
        if not who.absence:
            against, openings = list(lapsing.get(slug, ())), outlook.openings[who.level]
            prospect.town = town_prospect(who, state.month, against, posts, openings, rules)
