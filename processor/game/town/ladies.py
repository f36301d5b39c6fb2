"""Keeping a lady: seeing her, marrying her, supporting her, and what she brings."""

from processor.game.calendar import Month, months_between
from processor.game.characters import Character
from processor.game.events import Happening, Mishap, Why
from processor.game.house_rules import HouseRules
from processor.game.house_rules.figures import looked_up
from processor.game.house_rules.ladies import Lady
from processor.game.town.news import AFTER, Parting, Wedding
from processor.game.town.outings import ExtraSkipped, Outing
from processor.game.turn import Turn


class Visited(Happening, frozen=True):
    lady: str


class TookOut(Happening, frozen=True):
    lady: str


class Proposed(Happening, frozen=True):
    lady: str
    needed: int
    roll: int
    accepted: bool


class SupportUnpaid(Mishap, frozen=True):
    lady: str
    cost: int
    wife: bool


def needed_for(level: int, lady: Lady, rules: HouseRules) -> int | None:
    """The d6 that wins her, or None if she is out of reach."""
    return looked_up(rules.courting, level - lady.social_level)


def succeeds(roll: int, needed: int, gifts: int = 0) -> bool:
    return roll > 1 and roll + gifts >= needed


def bar_to_seeing(who: Character, named: str = "") -> Why | None:
    if named not in ("", who.lady):
        return "not_yours"
    return None if who.lady else "no_lady"


def take_her_out(turn: Turn, outing: Outing) -> None:
    who = outing.who
    if why := bar_to_seeing(who, outing.week.lady):
        turn.tell(ExtraSkipped(who.slug, outing.number, "with mistress", why))
    else:
        outing.lady, turn.diaries[who.slug].company = who.lady, True
        turn.tell(TookOut(who.slug, outing.number, who.lady))


def visit(turn: Turn, outing: Outing) -> None:
    turn.diaries[outing.who.slug].company = True
    turn.tell(Visited(outing.who.slug, outing.number, outing.who.lady))


def bar_to_proposing(who: Character, month: Month, rules: HouseRules) -> Why | None:
    """Apart from the cost."""
    if not who.mistress:
        return "married" if who.wife else "no_lady"
    if who.kept_since and months_between(who.kept_since, month) < rules.courtship.months_before_proposal:
        return "too_soon"
    return "out_of_reach" if needed_for(who.level, rules.ladies[who.mistress], rules) is None else None


def cost_of_proposing(who: Character, rules: HouseRules) -> int:
    return rules.ladies[who.mistress].social_level * rules.courtship.proposal_per_sl


def propose(turn: Turn, outing: Outing) -> None:
    who, name, rules = outing.who, outing.who.mistress, turn.rules
    turn.diaries[who.slug].company = True
    turn.ledger.post(who, "cash", -cost_of_proposing(who, rules), "proposal", detail=name)
    needed, roll = needed_for(who.level, rules.ladies[name], rules) or 0, outing.roll(turn, "proposal")
    turn.tell(Proposed(who.slug, outing.number, name, needed, roll, succeeds(roll, needed)))
    if succeeds(roll, needed):
        who.wife, who.mistress = name, ""
        turn.news.append(Wedding(who.slug, outing.number, name))


def lady_kept(who: Character, month: Month, rules: HouseRules) -> Lady | None:
    """She costs and brings nothing in the month that she is won."""
    return rules.ladies[who.lady] if who.lady and who.kept_since != month else None


def _levels_above(who: Character, lady: Lady) -> int:
    return max(lady.social_level - who.level, 0)


def receive_allowance(turn: Turn, who: Character) -> None:
    if (lady := lady_kept(who, turn.month, turn.rules)) and lady.wealthy:
        allowance = _levels_above(who, lady) * turn.rules.courtship.allowance_per_level
        turn.ledger.post(who, "cash", allowance, "allowance", detail=who.lady)


def cost_of_support(who: Character, month: Month, rules: HouseRules) -> int:
    lady = lady_kept(who, month, rules)
    return lady.social_level * rules.courtship.support_per_sl if lady and not lady.wealthy else 0


def pay_support(turn: Turn, who: Character) -> bool:
    """Whether it was paid."""
    cost = cost_of_support(who, turn.month, turn.rules)
    if cost <= who.cash:
        turn.ledger.post(who, "cash", -cost, "support", detail=who.lady)
        return True
    turn.tell(SupportUnpaid(who.slug, None, who.lady, cost, bool(who.wife)))
    if who.mistress:
        turn.news.append(Parting(who.slug, AFTER, who.mistress))
        who.mistress = ""
    return False


def sp_for_lady(who: Character, month: Month, rules: HouseRules) -> int:
    if not (lady := lady_kept(who, month, rules)):
        return 0
    it = rules.courtship
    qualities = it.beautiful_sp * lady.beautiful + it.wife_sp * bool(who.wife)
    return it.sp + qualities + it.sp_per_level * _levels_above(who, lady)
