"""How a rival answers a challenge, acts on his Cause, and picks a quarrel with another rival."""

from processor.game.codes import CODES
from processor.game.duelling.meeting import Duellist
from processor.game.names import Slug
from processor.game.orders import DuelOrder, Verb
from processor.game.plans import NO_PLAN, SWORDS, WIFE, Plan
from processor.game.turn.draft import Challenge, Draft, Temperament
from processor.game.versions import RULES_VERSION

# He insults someone in one month of so many. Without the town nothing else gives Cause, so all do it.
_QUARRELS_IN_TOWN: dict[Temperament | None, int] = {"duellist": 6, "rake": 6}
_QUARRELS_WITHOUT_IT = 5


def advise(draft: Draft) -> None:
    if not draft.who.in_town:
        return
    for challenge in draft.tidings.challenges:
        _answer(draft, challenge)
    for slug in dict.fromkeys(cause.against for cause in draft.tidings.causes):
        if slug not in draft.tidings.opponents and _is_about(draft, slug) and not draft.who.badly_hurt:
            _challenge(draft, slug)
    if draft.temperament and draft.has_weeks:
        _pick_a_quarrel(draft)


def _is_about(draft: Draft, slug: Slug) -> bool:
    other = draft.town.state.characters[slug]
    return other.alive and not (
        other.is_away_in(draft.town.month) or draft.town.same_player(draft.who.slug, slug)
    )


def _causes_against(draft: Draft, slug: Slug) -> tuple[str, ...]:
    return tuple(cause.why for cause in draft.tidings.causes if cause.against == slug)


def _answer(draft: Draft, challenge: Challenge) -> None:
    challenger, code = challenge.challenger, CODES[draft.town.state.code]
    his_side = Duellist(draft.who, Plan(terms="blood"), _causes_against(draft, challenger.slug))
    agreed = code.arrange(challenger, his_side, draft.rules, RULES_VERSION)
    has_no_reason_to = draft.who.badly_hurt or not (challenger.causes or his_side.causes)
    if agreed.terms == "death" or (has_no_reason_to and not challenge.is_accepted):
        draft.add("duels", DuelOrder("refuse", challenger.slug))
    elif not challenge.is_accepted:
        is_sorry = draft.temperament == "courtier" and draft.one_in(2, f"apology/{challenger.slug}")
        if agreed.chooser != challenger.slug:
            weapons = _weapons(draft, challenger.slug, (*challenger.causes, *his_side.causes))
        else:
            weapons = SWORDS if agreed.weapons == SWORDS and draft.rules.swords_fought else None
        _go_out(draft, "apologise" if is_sorry else "accept", challenger.slug, weapons)


def _challenge(draft: Draft, slug: Slug) -> None:
    if weapons := _weapons(draft, slug, _causes_against(draft, slug)):
        _go_out(draft, "challenge", slug, weapons)


def _weapons(draft: Draft, opponent: Slug, causes: tuple[str, ...]) -> str | None:
    """He never names swords that the GM would have to fight."""
    may_fence = draft.rules.swords_fought and WIFE not in causes
    would_shoot = draft.temperament == "duellist" or (
        draft.temperament == "rake" and draft.one_in(2, f"pistols/{opponent}")
    )
    if may_fence and not would_shoot:
        return SWORDS
    return _his_pistols(draft) or (SWORDS if may_fence else None)


def _his_pistols(draft: Draft) -> str | None:
    """The pair that he owns, or else the cheapest, if he can buy it."""
    pairs = sorted(draft.rules.weapons, key=lambda name: draft.rules.weapons[name].price)
    if owned := next((name for name in pairs if name in draft.who.weapons), None):
        return owned
    if not (pairs and draft.can_spare(price := draft.rules.weapons[pairs[0]].price)):
        return None
    draft.add("buy", pairs[0])
    draft.pay(price, weapons=(*draft.who.weapons, pairs[0]))
    return pairs[0]


def _go_out(draft: Draft, verb: Verb, opponent: Slug, weapons: str | None) -> None:
    code, is_bold = CODES[draft.town.state.code], draft.temperament == "duellist"
    plan = Plan(weapons, "blood" if is_bold or weapons == SWORDS else "first shot")
    if weapons != SWORDS:
        plan = code.with_tactics(
            plan, is_bold, lambda choices, what: draft.one_of(choices, f"{what}/{opponent}"), draft.rules
        )
    draft.add("duels", DuelOrder(verb, opponent, code.plan.of(plan)))
    fees = code.physicians_fee(draft.rules) + sum(
        code.hirelings(Duellist(draft.who, NO_PLAN), draft.rules).values()
    )
    draft.pay(min(fees, draft.cash))


def _pick_a_quarrel(draft: Draft) -> None:
    months = _QUARRELS_IN_TOWN.get(draft.temperament) if draft.rules.town else _QUARRELS_WITHOUT_IT
    if not (months and draft.one_in(months, "quarrel")) or draft.tidings.opponents or draft.who.badly_hurt:
        return
    other = draft.one_of(draft.town.rivals_in_town or [draft.who], "insult")
    if other.slug != draft.who.slug and other.slug not in draft.who.last_fought:
        draft.order(insult=other.slug)
